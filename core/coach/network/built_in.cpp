#include "core/coach/network/built_in.h"

#include "core/coach/network/network_file.h"

namespace twenty48 {

std::vector<std::string> builtInFilesFor(const Variant& variant)
{
    const std::optional<std::string> name = networkName(variant);
    if (name == "4x4-classic")
        return {*name + ".net", "4x4-order.net"};
    return name ? std::vector{*name + ".net"} : std::vector<std::string>();
}

std::optional<Network>
readBuiltInNetwork(const Variant& variant,
                   const std::function<std::string(const std::string& fileName)>& bytesOf)
{
    const auto read = [&](const std::string& fileName) {
        std::optional<Network> network = readNetwork(bytesOf(fileName));
        return network && network->shape == variant.shape ? std::move(network) : std::nullopt;
    };
    const std::vector<std::string> files = builtInFilesFor(variant);
    std::optional<Network> network = files.empty() ? std::nullopt : read(files.front());
    if (!network || files.size() == 1)
        return network;

    std::optional<Network> order = read(files.back());
    if (!order || !std::holds_alternative<NTupleWeights>(order->weights))
        return std::nullopt;
    network->order = std::get<NTupleWeights>(std::move(order->weights));
    return network;
}

} // namespace twenty48
