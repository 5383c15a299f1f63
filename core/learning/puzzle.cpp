#include "core/learning/puzzle.h"

namespace twenty48 {

Puzzle Puzzle::of(const MoveReview& move, const Board& before, const Rules& rules)
{
    return {before, rules, move.losses, move.played};
}

std::optional<double> Puzzle::lossOf(Direction direction) const
{
    return losses[static_cast<std::size_t>(direction)];
}

bool Puzzle::isJudged(Direction direction) const
{
    return losses[static_cast<std::size_t>(direction)] != unjudgedLoss;
}

bool Puzzle::accepts(Direction direction) const
{
    return direction != played && isJudged(direction) &&
           gradeOf(lossOf(direction).value_or(1)) < Grade::Inaccuracy;
}

Direction Puzzle::best() const
{
    return std::ranges::min(allDirections, {},
                            [this](Direction direction) { return lossOf(direction).value_or(2); });
}

Direction Puzzle::runnerUp() const
{
    return std::ranges::min(allDirections, {}, [this](Direction direction) {
        return direction == best() ? 3 : lossOf(direction).value_or(2);
    });
}

Reason Puzzle::reasonAgainst(Direction direction) const
{
    return reasonsAgainst(direction, best(), board, rules).front();
}

} // namespace twenty48
