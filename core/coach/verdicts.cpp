#include "core/coach/verdicts.h"

#include <cmath>

namespace twenty48 {
namespace {

/// What a direction loses if it raises the risk without bound: a mistake, but no blunder.
constexpr double largestCharge = 0.25;
/// How much of a value may be for the moves before a loss, and not for getting through.
constexpr double worthOfLingering = 0.15;
/// A way out must be this much likelier than the exact chance to be believed.
constexpr double wayOutMargin = 0.1;
/// A way out is never shown as quite as good as a line that is known exactly.
constexpr double wayOutShare = 0.97;

/// A low estimate, from a searched value.
double chanceOfGettingThrough(Value value)
{
    return (static_cast<double>(value) / fullValue - worthOfLingering) / (1 - worthOfLingering);
}

} // namespace

void chargeForRisk(Advice& advice)
{
    const Value top = advice.topValue();
    for (std::optional<Value>& value : advice.values) {
        if (!value || *value == top)
            continue;
        const double needless = static_cast<double>(top - *value) / (fullValue - *value);
        value =
            std::min(*value, top - static_cast<Value>(largestCharge * needless * needless * top));
    }
}

void scaleGaps(Advice& advice, double stake)
{
    const Value top = advice.topValue();
    for (std::optional<Value>& value : advice.values) {
        if (value)
            value = top - static_cast<Value>(std::ceil(stake * (top - *value)));
    }
}

void applySolution(Advice& advice, const Solution& solution)
{
    advice.solution = solution;
    const double topChance = std::ranges::max(solution.chances).value_or(0);
    const Value top = advice.topValue();
    if (topChance == 0 || top == 0 || chanceOfGettingThrough(top) > topChance + wayOutMargin)
        return;

    const auto searched = advice.values;
    std::pair<Value, Value> bestRank;
    for (const Direction direction : allDirections) {
        const auto index = static_cast<std::size_t>(direction);
        const std::optional<Value> value = searched[index];
        if (!value)
            continue;
        const std::optional<double> chance = solution.chances[index];
        const double wayOut = chanceOfGettingThrough(*value);
        advice.isExact[index] = chance && *value > 0 && wayOut <= *chance + wayOutMargin;
        const double share = advice.isExact[index] ? chance.value_or(0) / topChance
                                                   : std::min(chance ? wayOutShare : 0.999,
                                                              static_cast<double>(*value) / top);
        advice.values[index] = static_cast<Value>(share * top);
        if (const std::pair rank(static_cast<Value>(share * top), *value); rank > bestRank) {
            bestRank = rank;
            advice.best = direction;
        }
    }
    if (advice.judgement == Judgement::Unsure)
        advice.judgement = Judgement::Sound;
}

} // namespace twenty48
