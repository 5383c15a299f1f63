#pragma once

#include "core/review/reasons/reasons.h"

namespace twenty48 {

/// What a move achieves. It is a reason against some other move, told from the side of this one.
struct Merit {
    /// Never ReasonCode::Other.
    ReasonCode avoids = ReasonCode::Other;
    Direction direction = Direction::Left;
    /// The tiles that it is about, on the board before the move.
    Cells cells{};
    Tile tile{};

    bool operator==(const Merit&) const = default;
};

/// What `direction` achieves and `rival` does not, the weightiest first. Both must change the
/// board.
std::vector<Merit> meritsOver(Direction direction, Direction rival, const Board& board,
                              const Rules& rules);

struct Hint {
    Advice advice;
    /// Of the best direction, the most telling first.
    std::vector<Merit> merits{};
    /// What the best direction gives up: it risks the game, or leaves the corner, and another does
    /// not.
    std::optional<Reason> drawback{};

    bool operator==(const Hint&) const = default;
};

Hint explain(const Advice& advice, const Board& board, const Rules& rules);

} // namespace twenty48
