#pragma once

#include "core/review/move_review.h"

namespace twenty48 {

/// A board on which a good move is to be found. It carries its answers, and so needs no coach.
struct Puzzle {
    Board board;
    Rules rules{};
    Losses losses{};
    /// The move that was made here in a game.
    std::optional<Direction> played{};

    static Puzzle of(const MoveReview& move, const Board& before, const Rules& rules);

    /// Nothing if the direction is blocked.
    std::optional<double> lossOf(Direction direction) const;
    bool isJudged(Direction direction) const;
    /// Whether a review would call the move good.
    bool accepts(Direction direction) const;
    Direction best() const;
    /// The weightiest against a direction that is neither blocked nor the best.
    Reason reasonAgainst(Direction direction) const;

    /// The best of the others, which there must be.
    Direction runnerUp() const;

    bool operator==(const Puzzle&) const = default;
};

} // namespace twenty48
