#include "core/rules/rules.h"

#include <algorithm>

namespace twenty48 {

std::optional<Rules> presetRules(std::string_view name)
{
    const auto found = std::ranges::find(presets, name, &Preset::name);
    return found == presets.end() ? std::nullopt : std::optional(found->rules);
}

std::string_view rulesName(const Rules& rules)
{
    const auto found = std::ranges::find(presets, rules, &Preset::rules);
    return found == presets.end() ? customRulesName : found->name;
}

Rules CustomRules::toRules() const
{
    const Chance four(fourPercent, 100);
    return {.startCount = 2,
            .startFourChance = four,
            .spawnCount = spawnCount,
            .fourChance = four,
            .merging = merging,
            .scoring = scoring};
}

} // namespace twenty48
