#include "core/review/move_review.h"

#include "core/coach/stake.h"

namespace twenty48 {
namespace {

// The smallest loss that earns each grade.
constexpr double inaccuracyLoss = 0.02;
constexpr double mistakeLoss = 0.10;
constexpr double blunderLoss = 0.30;

// A small search clears most moves. The rest get a larger one before they are flagged.
constexpr Budget glance{.nodes = 2000, .comparesAll = true};
constexpr Budget secondLook{.nodes = 20'000, .comparesAll = true};
constexpr double doubtfulLoss = inaccuracyLoss / 2;

/// Whether some way of adding `count` tiles leaves no move.
bool canEndAtOnce(Board slid, const Rules& rules, int count)
{
    if (count == 0 || slid.emptyCount() == 0)
        return !canMove(slid);
    if (slid.emptyCount() > count)
        return false;
    Cell cell = 0;
    while (!slid[cell].isEmpty())
        ++cell;
    const Chance four = rules.fourChance;
    const auto endsWith = [&](Tile tile) {
        slid[cell] = tile;
        return canEndAtOnce(slid, rules, count - 1);
    };
    return (four.times() < four.outOf() && endsWith(tileTwo)) ||
           (four.times() > 0 && endsWith(tileFour));
}

bool lostNeedlessly(const Turn& turn, const Rules& rules)
{
    Board after = turn.slide.board;
    turn.move.spawns.placeOn(after);
    return !canMove(after) && std::ranges::any_of(allDirections, [&](Direction direction) {
        const Slide other = slide(turn.before, direction, rules);
        return other.moved && !canEndAtOnce(other.board, rules, rules.spawnCount);
    });
}

MoveReview compare(const Advice& advice, Direction played)
{
    const Value bestValue = std::ranges::max(advice.values).value_or(0);
    const Value playedValue = advice.valueOf(played).value_or(0);
    return {.played = played,
            .best = playedValue == bestValue ? played : advice.best.value_or(played),
            .wasForced = std::ranges::count(advice.values, std::optional<Value>()) == 3,
            .bestValue = bestValue,
            .playedValue = playedValue};
}

} // namespace

Grade MoveReview::grade() const
{
    if (played == best)
        return Grade::Best;
    const double lost = loss();
    if (lost < mistakeLoss)
        return lost < inaccuracyLoss ? Grade::Good : Grade::Inaccuracy;
    return lost < blunderLoss ? Grade::Mistake : Grade::Blunder;
}

MoveReview reviewMove(Coach& coach, const Turn& turn, const Rules& rules)
{
    const bool isNeedlessLoss = lostNeedlessly(turn, rules);
    MoveReview review = compare(coach.advise(turn.before, glance), turn.move.direction);
    if (review.loss() >= doubtfulLoss || isNeedlessLoss)
        review = compare(coach.advise(turn.before, secondLook), turn.move.direction);
    review.stake = static_cast<float>(stakeOf(turn.before, rules));
    // A risk that the coach would have taken too is bad luck.
    review.wasFatal = isNeedlessLoss && review.played != review.best;
    if (review.wasFatal) {
        const auto keptByBlunder = static_cast<Value>((1 - blunderLoss) * review.bestValue);
        review.playedValue = std::min(review.playedValue, keptByBlunder);
    }
    return review;
}

} // namespace twenty48
