#include "core/coach/verdicts.h"

#include <cmath>

namespace twenty48 {
namespace {

/// How much of a value may be for the moves before a loss, and not for getting through.
constexpr double worthOfLingering = 0.15;
/// A way out must be this much likelier than the exact chance to be believed.
constexpr double wayOutMargin = 0.1;
/// A way out is never shown as quite as good as a line that is known exactly.
constexpr double wayOutShare = 0.97;
constexpr double longShot = 0.6;

/// A low estimate, from a searched value.
double chanceOfGettingThrough(Value value)
{
    return (static_cast<double>(value) / fullValue - worthOfLingering) / (1 - worthOfLingering);
}

/// Whether the search sees more in a direction than its exact chance allows.
bool hasWayOut(Value searched, double searchedShare, double chance, double topChance)
{
    // Where the target is a long shot, other plans count for as much, and the search weighs those.
    const bool searchDisagrees =
        topChance < longShot && 1 - chance / topChance > 3 * (1 - searchedShare) + wayOutMargin;
    return searchDisagrees || chanceOfGettingThrough(searched) > chance + wayOutMargin;
}

} // namespace

void scaleGaps(Advice& advice, double stake)
{
    const Value top = advice.topValue();
    for (std::optional<Value>& value : advice.values) {
        if (value)
            value = top - static_cast<Value>(std::ceil(stake * (top - *value)));
    }
}

void applyLifespans(Advice& advice, const Lifespans& lifespans)
{
    for (std::size_t move = 0; move < lifespans.size(); ++move) {
        // A value counts the moves after this one.
        if (const std::optional<double> moves = lifespans[move])
            advice.values[move] = static_cast<Value>((*moves - 1) * Horizon().oneMove());
    }
    if (advice.best)
        advice.best =
            allDirections[std::ranges::max_element(advice.values) - advice.values.begin()];
    advice.isSolvedWhole = true;
    if (advice.judgement == Judgement::Unsure)
        advice.judgement = Judgement::Sound;
}

void applySolution(Advice& advice, const Solution& solution)
{
    advice.solution = solution;
    const double topChance = solution.bestChance();
    const Value top = advice.topValue();
    const Value topSearched = std::ranges::max(advice.searched).value_or(0);
    if (topChance == 0 || top == 0 ||
        chanceOfGettingThrough(topSearched) > topChance + wayOutMargin)
        return;

    std::pair<Value, Value> bestRank;
    for (const Direction direction : allDirections) {
        const auto index = static_cast<std::size_t>(direction);
        const std::optional<Value> value = advice.searched[index];
        if (!value)
            continue;
        const std::optional<double> chance = solution.chances[index];
        const double searchedShare = static_cast<double>(*value) / topSearched;
        advice.isExact[index] =
            chance && *value > 0 && !hasWayOut(*value, searchedShare, *chance, topChance);
        const double share = advice.isExact[index]
                                 ? chance.value_or(0) / topChance
                                 : std::min(chance ? wayOutShare : 0.999, searchedShare);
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
