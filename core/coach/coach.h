#pragma once

#include "core/coach/network/network.h"
#include "core/coach/search/advice.h"

#include <atomic>
#include <functional>
#include <memory>

namespace twenty48 {

/// Advises on boards of one size and set of rules. It is never told a game's seed, and an answer
/// depends on nothing but the board and the budget. Each thread needs a coach of its own.
class Coach {
public:
    /// `network` is of the variant's size. It is null if networkName() has none for the variant;
    /// the coach then uses the heuristic evaluator.
    Coach(const Variant& variant, std::shared_ptr<const Network> network);
    Coach(const Coach&) = delete;
    Coach& operator=(const Coach&) = delete;

    /// Returns early, with what it has found so far, if `stop` is set.
    Advice advise(const Board& board, Budget budget, const std::atomic<bool>* stop = nullptr);

private:
    using Adviser = std::function<Advice(const Board&, Budget, const std::atomic<bool>*)>;

    Rules m_rules;
    std::shared_ptr<const Network> m_network;
    Adviser m_general;
    /// Gives the same answers faster, on the boards that it can take. Only 4×4 has one.
    Adviser m_bitboard;
};

} // namespace twenty48
