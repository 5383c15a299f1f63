#include "core/coach/network/built_in.h"

#include "core/coach/network/network_file.h"

namespace twenty48 {

std::optional<Network>
readBuiltInNetwork(const Variant& variant,
                   const std::function<std::string(const std::string& fileName)>& bytesOf)
{
    const auto read = [&](const std::string& name) {
        std::optional<Network> network = readNetwork(bytesOf(name + ".net"));
        return network && network->shape == variant.shape ? std::move(network) : std::nullopt;
    };
    const std::optional<std::string> name = networkName(variant);
    std::optional<Network> network = name ? read(*name) : std::nullopt;
    if (!network || name != "4x4-classic")
        return network;

    std::optional<Network> order = read("4x4-order");
    if (!order || !std::holds_alternative<NTupleWeights>(order->weights))
        return std::nullopt;
    network->order = std::get<NTupleWeights>(std::move(order->weights));
    return network;
}

} // namespace twenty48
