#include "core/review/habits.h"

namespace twenty48 {
namespace {

constexpr std::size_t mostHabits = 2;
constexpr double leastLossForHabit = 0.01;
constexpr int leastMovesForHabit = 3;
/// Anything rarer than once in this many moves is no habit.
constexpr int rarestHabit = 150;

} // namespace

std::optional<Habit> habitBehind(ReasonCode reason)
{
    using enum ReasonCode;
    switch (reason) {
    case LeavesCorner:
    case MissesCorner:
    case EntersMiddle:
        return Habit::LosesCorner;
    case LeavesEdge:
    case RisksForcedMove:
    case LoosensRow:
        return Habit::NeglectsRow;
    case MissesPair:
    case MissesMerge:
    case PartsPair:
        return Habit::MissesMerges;
    case StrandsTile:
    case BreaksChain:
    case TrapsTile:
        return Habit::ScattersTiles;
    case CertainLoss:
    case RisksLoss:
    case RisksLossSoon:
    case LeavesNoMerge:
    case CrowdsBoard:
        return Habit::CourtsDanger;
    case PreparesLess:
    case MergesTooSoon:
    case Other:
        break;
    }
    return std::nullopt;
}

std::vector<HabitCount> habitsOf(const Review& review)
{
    struct Tally {
        HabitCount moves;
        double harm = 0;
    };
    std::vector<Tally> tallies(habitCount);
    for (int number = 1; number <= review.moveCount(); ++number) {
        const MoveReview move = review.move(number).value_or(MoveReview());
        if (!move.isTrusted() || move.loss() < leastLossForHabit)
            continue;
        for (std::size_t index = 0; index < habitCount; ++index) {
            const auto habit = static_cast<Habit>(index);
            if (habit == habitBehind(move.reason) ||
                (habit == Habit::CourtsDanger && move.leftBoardFull)) {
                Tally& tally = tallies[index];
                tally = {{habit, tally.moves.count + 1}, tally.harm + harmOf(move.loss())};
            }
        }
    }
    const int leastMoves = std::max(leastMovesForHabit, review.moveCount() / rarestHabit);
    std::erase_if(tallies, [&](const Tally& tally) { return tally.moves.count < leastMoves; });
    std::ranges::stable_sort(tallies, std::greater(), &Tally::harm);

    std::vector<HabitCount> habits;
    for (const Tally& tally : tallies) {
        if (habits.size() < mostHabits && 2 * tally.harm >= tallies.front().harm)
            habits.push_back(tally.moves);
    }
    // With nothing flagged, the verdict is that nothing went wrong.
    return review.costliestMoves().empty() ? std::vector<HabitCount>() : habits;
}

} // namespace twenty48
