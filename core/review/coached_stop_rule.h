#pragma once

#include "core/review/move_review.h"

namespace twenty48 {

/// Decides at which moves a coached game stops.
class CoachedStopRule {
public:
    /// After a player has chosen to play on, only a blunder stops this many moves.
    static constexpr int quietMoves = 10;

    /// Takes each move that is played, and the board before it.
    bool stopsAt(const MoveReview& move, const Board& before)
    {
        const bool isQuiet = m_quietMovesLeft > 0;
        m_quietMovesLeft -= isQuiet;
        // Whoever makes the same move again means it.
        const std::pair tried(before, move.played);
        if (move.grade() < (isQuiet ? Grade::Blunder : Grade::Mistake) || tried == m_stopped)
            return false;
        m_stopped = tried;
        return true;
    }

    void playOn() { m_quietMovesLeft = quietMoves; }

private:
    std::pair<Board, Direction> m_stopped;
    int m_quietMovesLeft = 0;
};

} // namespace twenty48
