#pragma once

#include "core/coach/network/network.h"
#include "core/coach/search/advice.h"

#include <atomic>
#include <functional>
#include <memory>

namespace twenty48 {

class EndgameSolver;
class TidyMoveAdviser;

/// Advises on boards of one size and set of rules. It is never told a game's seed, and an answer
/// depends on nothing but the board and the budget. Each thread needs a coach of its own.
class Coach {
public:
    using Adviser = std::function<Advice(const Board&, Budget, const std::atomic<bool>*)>;

    /// `network` is of the variant's size. It is null if networkName() has none for the variant;
    /// the coach then uses the heuristic evaluator. Coaches may share a solver, to save memory.
    Coach(const Variant& variant, std::shared_ptr<const Network> network,
          std::shared_ptr<EndgameSolver> solver = nullptr);
    ~Coach();
    Coach(const Coach&) = delete;
    Coach& operator=(const Coach&) = delete;

    /// Returns early, with what it has found so far, if `stop` is set.
    Advice advise(const Board& board, Budget budget, const std::atomic<bool>* stop = nullptr);

    /// Makes advice that compares all directions exact, if its board is 2×4 or an endgame that can
    /// be solved. The first such board may take seconds.
    Advice makeExact(Advice advice, const Board& board, const std::atomic<bool>* stop = nullptr);

private:
    Advice compare(const Board& board, Budget budget, const std::atomic<bool>* stop);
    Advice choose(const Board& board, Budget budget, const std::atomic<bool>* stop);
    Advice search(const Board& board, Budget budget, const std::atomic<bool>* stop);
    Judgement judge(const Board& board, const Advice& advice);
    /// Whether a value is roughly the probability of surviving the next few hundred moves.
    bool valuesAreProbabilities() const;

    Rules m_rules;
    std::shared_ptr<const Network> m_network;
    std::shared_ptr<EndgameSolver> m_solver;
    Adviser m_general;
    /// Gives the same answers faster, on the boards that it can take. Only 4×4 has one.
    Adviser m_bitboard;
    std::unique_ptr<TidyMoveAdviser> m_order;
};

} // namespace twenty48
