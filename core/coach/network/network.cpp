#include "core/coach/network/network.h"

#include <algorithm>

namespace twenty48 {

std::optional<std::string> networkName(const Variant& variant)
{
    if (!hasNetwork(variant))
        return std::nullopt;
    const auto likeness = [&rules = variant.rules](const Preset& preset) {
        return 2 * (preset.rules.spawnCount == rules.spawnCount) +
               (preset.rules.merging == rules.merging);
    };
    const std::string side = std::to_string(variant.size);
    return side + 'x' + side + '-' + std::string(std::ranges::max(presets, {}, likeness).name);
}

} // namespace twenty48
