#include "core/review/story.h"

namespace twenty48 {
namespace {

constexpr std::size_t mostKeyMoments = 3;
/// Closer moves are mostly the same trouble over again.
constexpr int leastMovesApart = 12;
// What a move counts for, beside one that has lasting harm and a new reason to show for it.
constexpr double weightIfMended = 0.4;
constexpr double weightIfUnexplained = 0.5;
constexpr double weightIfRepeated = 0.5;

constexpr std::size_t mostHabits = 2;
constexpr double leastLossForHabit = 0.01;
constexpr int leastMovesForHabit = 3;
/// Anything rarer than once in this many moves is no habit.
constexpr int rarestHabit = 150;

struct Candidate {
    int number = 0;
    ReasonCode reason = ReasonCode::Other;
    double weight = 0;
};

std::vector<Candidate> candidatesIn(const Review& review)
{
    std::vector<Candidate> candidates;
    Value highestSince = 0;
    for (int number = review.moveCount(); number > 0; --number) {
        const MoveReview move = review.move(number).value_or(MoveReview());
        if (move.isFlagged()) {
            const bool wasMended = highestSince > move.playedValue + move.cost() / 2;
            candidates.push_back(
                {number, move.reason,
                 move.cost() * (wasMended ? weightIfMended : 1) *
                     (move.reason == ReasonCode::Other ? weightIfUnexplained : 1)});
        }
        highestSince = std::max(highestSince, move.bestValue);
    }
    return candidates;
}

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
    case Other:
        break;
    }
    return std::nullopt;
}

std::optional<Reason> flaggedReason(const Review& review, const Game& game, int number)
{
    const std::optional<MoveReview> move = review.move(number);
    if (!move || !move->isFlagged())
        return std::nullopt;
    return reasonsAgainst(*move, game.turn(number).before, game.setup().rules).front();
}

std::vector<int> keyMomentsOf(const Review& review)
{
    std::vector<Candidate> candidates = candidatesIn(review);
    std::vector<int> moments;
    while (moments.size() < mostKeyMoments && !candidates.empty()) {
        const Candidate chosen = std::ranges::max(candidates, {}, &Candidate::weight);
        moments.push_back(chosen.number);
        std::erase_if(candidates, [&chosen](const Candidate& other) {
            return std::abs(other.number - chosen.number) < leastMovesApart;
        });
        for (Candidate& other : candidates)
            other.weight *= other.reason == chosen.reason ? weightIfRepeated : 1;
    }
    std::ranges::sort(moments);
    return moments;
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
