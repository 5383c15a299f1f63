#pragma once

#include "core/coach/boards/bitboard.h"
#include "core/coach/exact/exhaustive_expectimax.h"
#include "core/coach/search/advice.h"

namespace twenty48 {

extern template class ExhaustiveExpectimax<Bitboard>;

/// With the largest tiles of a 4×4 board as walls, to make another of the smallest beside it.
EndgameProblem problemOf(const Board& board, int wallCount);

/// What to solve if the target is too far off.
enum class Reach : std::uint8_t {
    Whole,  ///< Nothing.
    Halfway ///< How to make its half in its place. That is a guide to play, and no verdict.
};

/// The large tiles of a crowded 4×4 board, and the tile to be made beside them. Nothing if the
/// board is no such endgame, or has too far to go to be solved.
std::optional<EndgameProblem> endgameOf(const Board& board, Reach reach = Reach::Whole);

/// Whether it is an endgame that takes only a fraction of a second.
bool isQuickEndgame(const Board& board);

/// Whether the rest of the game has so few states that they can all be solved, as on 2×4.
bool isSolvedWhole(const Board& board);

/// Gives exact answers for endgames. It keeps the states of the latest one, so the positions that
/// follow are answered at once.
class EndgameSolver {
public:
    explicit EndgameSolver(const Rules& rules) : m_rules(rules) {}

    const Rules& rules() const { return m_rules; }

    /// Nothing if the board has too many states, or if `stop` is set meanwhile.
    std::optional<Solution> solve(const Board& board, const EndgameProblem& problem,
                                  const std::atomic<bool>* stop = nullptr);

    /// Likewise, and nothing unless isSolvedWhole().
    std::optional<ExpectedMoves> solveWhole(const Board& board,
                                            const std::atomic<bool>* stop = nullptr);

private:
    Rules m_rules;

    std::optional<ExhaustiveExpectimax<Bitboard>> m_latest;
    std::optional<ExhaustiveExpectimax<ByteBoard<2, 4>>> m_whole;
};

} // namespace twenty48
