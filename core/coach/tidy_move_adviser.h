#pragma once

#include "core/coach/boards/bitboard.h"
#include "core/coach/ntuple/ntuple_evaluator.h"
#include "core/coach/search/expectimax.h"

namespace twenty48 {

/// A search whose network rewards keeping the large tiles in order along an edge. The neural
/// network rates most early moves as equal, because perfect play recovers from any of them. People
/// do not.
class TidyMoveAdviser {
public:
    /// The weights must outlive it.
    TidyMoveAdviser(const Rules& rules, const NTupleWeights& weights);

    /// Its share of a budget.
    static std::int64_t nodesFor(std::int64_t nodes, const Board& board);
    /// Mixes its own values into advice that compares all directions: much while the tiles are
    /// small, and ever less as they grow.
    void blendInto(Advice& advice, const Board& board, std::int64_t nodes,
                   const std::atomic<bool>* stop);
    /// Its best move, if the neural network's static value says that it is nearly safe.
    std::optional<Advice> safeMove(const Advice& staticAdvice, const Board& board,
                                   std::int64_t nodes);

private:
    Expectimax<Bitboard, NTupleEvaluator<4>> m_search;
};

} // namespace twenty48
