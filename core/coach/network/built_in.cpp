#include "core/coach/network/built_in.h"

#include "core/coach/fallible/fallible_scale.h"
#include "core/coach/network/network_file.h"
#include "core/notation/shape_names.h"

namespace twenty48 {

std::vector<std::string> builtInFilesFor(const Variant& variant)
{
    const std::optional<std::string> name = networkName(variant);
    if (!name)
        return {};
    if (!fallibleScaleOf(variant.shape) || !canGrade(variant))
        return {*name + ".net"};
    return {*name + ".net", formatShape(variant.shape) + "-fallible.net"};
}

std::optional<Network>
readBuiltInNetwork(const Variant& variant,
                   const std::function<std::string(const std::string& fileName)>& bytesOf)
{
    const std::vector<std::string> files = builtInFilesFor(variant);
    std::optional<Network> network =
        files.empty() ? std::nullopt : readNetwork(bytesOf(files.front()));
    if (!network || network->shape != variant.shape)
        return std::nullopt;
    if (files.size() == 1)
        return network;
    network->fallible = readFallibleNetwork(bytesOf(files.back()), variant.shape);
    return network->fallible ? std::move(network) : std::nullopt;
}

} // namespace twenty48
