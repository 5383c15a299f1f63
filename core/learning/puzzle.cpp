#include "core/learning/puzzle.h"

namespace twenty48 {

Puzzle Puzzle::of(const MoveReview& move, const Board& before, const Rules& rules)
{
    Puzzle puzzle{before, rules, move.losses, move.played};
    // So that the coach's choice stays the only best one, beside any that it could not judge.
    for (const Direction direction : allDirections) {
        std::optional<float>& loss = puzzle.losses[static_cast<std::size_t>(direction)];
        if (loss && direction != move.best)
            loss = std::max(*loss, 0.0001F);
    }
    return puzzle;
}

std::optional<double> Puzzle::lossOf(Direction direction) const
{
    return losses[static_cast<std::size_t>(direction)];
}

bool Puzzle::accepts(Direction direction) const
{
    return direction != played && gradeOf(lossOf(direction).value_or(1)) < Grade::Inaccuracy;
}

Direction Puzzle::best() const
{
    return std::ranges::min(allDirections, {},
                            [this](Direction direction) { return lossOf(direction).value_or(2); });
}

Reason Puzzle::reasonAgainst(Direction direction) const
{
    return reasonsAgainst(direction, best(), board, rules).front();
}

} // namespace twenty48
