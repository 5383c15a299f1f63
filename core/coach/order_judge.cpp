#include "core/coach/order_judge.h"

namespace twenty48 {
namespace {

/// Tuned by self-play. From a greater risk on, order alone is too poor a guide.
constexpr Value allButSafe = fullValue - fullValue / 8192;
/// More would not make a safe move any tidier.
constexpr std::int64_t mostNodesForAMove = 4000;

/// How much of a value is the order network's.
double shareOn(const Board& board)
{
    return 0.75 * 2048 / static_cast<double>(std::max<Score>(2048, board.tileSum()));
}

} // namespace

OrderJudge::OrderJudge(const Rules& rules, const NTupleWeights& weights)
    : m_search(rules, NTupleEvaluator<4>(weights))
{
}

std::int64_t OrderJudge::shareOf(std::int64_t nodes, const Board& board)
{
    return static_cast<std::int64_t>(shareOn(board) * static_cast<double>(nodes));
}

void OrderJudge::temper(Advice& advice, const Board& board, std::int64_t nodes,
                        const std::atomic<bool>* stop)
{
    const double share = shareOn(board);
    const Values own = m_search.advise(board, {nodes, true}, stop).values;
    for (std::size_t move = 0; move < own.size(); ++move) {
        // A sure loss is exact.
        if (const Value value = advice.values[move].value_or(0); value > 0)
            advice.values[move] =
                value + static_cast<Value>(share * (own[move].value_or(0) - value));
    }
    advice.best = allDirections[std::ranges::max_element(advice.values) - advice.values.begin()];
}

std::optional<Advice> OrderJudge::safeMove(const Advice& glance, const Board& board,
                                           std::int64_t nodes)
{
    if (glance.topValue() < allButSafe)
        return std::nullopt;
    const Advice own = m_search.advise(board, {std::min(nodes, mostNodesForAMove)}, nullptr);
    return own.best && glance.valueOf(*own.best) >= allButSafe ? std::optional(own) : std::nullopt;
}

} // namespace twenty48
