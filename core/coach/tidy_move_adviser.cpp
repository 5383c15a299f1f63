#include "core/coach/tidy_move_adviser.h"

namespace twenty48 {
namespace {

/// Tuned by self-play. At any greater risk, the neural network chooses the move.
constexpr Value nearlySafe = fullValue - fullValue / 8192;
/// A larger search does not keep the tiles in better order.
constexpr std::int64_t mostNodesForAMove = 4000;

/// The order network's weight in a blended value.
double blendWeight(const Board& board)
{
    return 0.75 * 2048 / static_cast<double>(std::max<Score>(2048, board.tileSum()));
}

} // namespace

TidyMoveAdviser::TidyMoveAdviser(const Rules& rules, const NTupleWeights& weights)
    : m_search(rules, NTupleEvaluator<4>(weights))
{
}

std::int64_t TidyMoveAdviser::nodesFor(std::int64_t nodes, const Board& board)
{
    return static_cast<std::int64_t>(blendWeight(board) * static_cast<double>(nodes));
}

void TidyMoveAdviser::blendInto(Advice& advice, const Board& board, std::int64_t nodes,
                                const std::atomic<bool>* stop)
{
    const double share = blendWeight(board);
    const Values own = m_search.advise(board, {nodes, true}, stop).values;
    for (std::size_t move = 0; move < own.size(); ++move) {
        // A sure loss is exact.
        if (const Value value = advice.values[move].value_or(0); value > 0)
            advice.values[move] =
                value + static_cast<Value>(share * (own[move].value_or(0) - value));
    }
    advice.best = allDirections[std::ranges::max_element(advice.values) - advice.values.begin()];
}

std::optional<Advice> TidyMoveAdviser::safeMove(const Advice& staticAdvice, const Board& board,
                                                std::int64_t nodes)
{
    if (staticAdvice.topValue() < nearlySafe)
        return std::nullopt;
    const Advice own = m_search.advise(board, {std::min(nodes, mostNodesForAMove)}, nullptr);
    return own.best && staticAdvice.valueOf(*own.best) >= nearlySafe ? std::optional(own)
                                                                     : std::nullopt;
}

} // namespace twenty48
