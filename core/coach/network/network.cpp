#include "core/coach/network/network.h"

#include "core/notation/shape_names.h"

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
    // 3×4 has only one.
    const Preset nearest =
        variant.shape.isSquare() ? std::ranges::max(presets, {}, likeness) : presets.front();
    return formatShape(variant.shape) + '-' + std::string(nearest.name);
}

} // namespace twenty48
