#pragma once

#include "core/coach/boards/bitboard.h"
#include "core/coach/ntuple/ntuple_evaluator.h"
#include "core/coach/search/expectimax.h"

namespace twenty48 {

/// Perfect play can put nearly any board of small tiles right, so the neural network rightly finds
/// most early moves equal. To a person they are not. This is a second opinion, from a network that
/// has learnt to keep its large tiles in order along an edge.
class OrderJudge {
public:
    /// The weights must outlive it.
    OrderJudge(const Rules& rules, const NTupleWeights& weights);

    /// The part of a budget that its opinion is worth.
    static std::int64_t shareOf(std::int64_t nodes, const Board& board);
    /// Mixes its own values into advice that compares all directions: much while the tiles are
    /// small, and ever less as they grow.
    void temper(Advice& advice, const Board& board, std::int64_t nodes,
                const std::atomic<bool>* stop);
    /// Its own move, if the neural network sees at a `glance` that it is all but safe.
    std::optional<Advice> safeMove(const Advice& glance, const Board& board, std::int64_t nodes);

private:
    Expectimax<Bitboard, NTupleEvaluator<4>> m_search;
};

} // namespace twenty48
