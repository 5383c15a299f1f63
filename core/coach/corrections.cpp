#include "core/coach/corrections.h"

#include <cmath>

namespace twenty48 {
namespace {

/// The most that a lost game's remaining moves add to its value.
constexpr double valueOfMovesBeforeLoss = 0.15;
/// The search overrides an exact chance only with one that is higher by this much.
constexpr double overrideMargin = 0.1;
/// An overriding value stays below that of the best exact line.
constexpr double overrideShare = 0.97;
constexpr double lowChance = 0.6;

/// A low estimate, from a searched value.
double survivalChanceOf(Value value)
{
    return (static_cast<double>(value) / fullValue - valueOfMovesBeforeLoss) /
           (1 - valueOfMovesBeforeLoss);
}

/// The solver keeps the large tiles still, so the search may find a better line that moves them.
bool searchOverrides(Value searched, double searchedShare, double chance, double topChance)
{
    // When the target is unlikely, other plans matter as much, and only the search sees them.
    const bool searchDisagrees =
        topChance < lowChance && 1 - chance / topChance > 3 * (1 - searchedShare) + overrideMargin;
    return searchDisagrees || survivalChanceOf(searched) > chance + overrideMargin;
}

} // namespace

void scaleGaps(Advice& advice, double criticality)
{
    const Value top = advice.topValue();
    for (std::optional<Value>& value : advice.values) {
        if (value)
            value = top - static_cast<Value>(std::ceil(criticality * (top - *value)));
    }
}

void applyExpectedMoves(Advice& advice, const ExpectedMoves& expectedMoves)
{
    for (std::size_t move = 0; move < expectedMoves.size(); ++move) {
        // A value counts the moves after this one.
        if (const std::optional<double> moves = expectedMoves[move])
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
    if (topChance == 0 || top == 0 || survivalChanceOf(topSearched) > topChance + overrideMargin)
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
            chance && *value > 0 && !searchOverrides(*value, searchedShare, *chance, topChance);
        const double share = advice.isExact[index]
                                 ? chance.value_or(0) / topChance
                                 : std::min(chance ? overrideShare : 0.999, searchedShare);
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
