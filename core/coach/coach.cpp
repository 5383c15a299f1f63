#include "core/coach/coach.h"

#include "core/coach/boards/bitboard.h"
#include "core/coach/search/expectimax.h"
#include "core/coach/search/heuristic.h"
#include "core/coach/search/network_evaluator.h"
#include "core/coach/stake.h"

#include <cassert>
#include <cmath>

namespace twenty48 {
namespace {

template <typename Packed, typename Evaluator>
auto adviser(const Rules& rules, const Evaluator& evaluator)
{
    return std::bind_front(&Expectimax<Packed, Evaluator>::advise,
                           Expectimax<Packed, Evaluator>(rules, evaluator));
}

template <int Size> auto heuristicAdviser(const Rules& rules)
{
    return adviser<ByteBoard<Size>>(rules, HeuristicEvaluator{Size});
}

void scaleGapsByStake(Advice& advice, double stake)
{
    const Value top = std::ranges::max(advice.values).value_or(0);
    for (std::optional<Value>& value : advice.values) {
        if (value)
            value = top - static_cast<Value>(std::ceil(stake * (top - *value)));
    }
}

} // namespace

Coach::Coach(const Variant& variant, std::shared_ptr<const Network> network)
    : m_rules(variant.rules), m_network(std::move(network))
{
    assert(layoutFor(variant.size) ? m_network && m_network->size == variant.size : !m_network);
    const Rules& rules = variant.rules;
    switch (variant.size) {
    case 3:
        m_general = heuristicAdviser<3>(rules);
        break;
    case 4:
        m_general = adviser<ByteBoard<4>>(rules, NetworkEvaluator<4>(*m_network));
        m_bitboard = adviser<Bitboard>(rules, NetworkEvaluator<4>(*m_network));
        break;
    case 5:
        m_general = adviser<ByteBoard<5>>(rules, NetworkEvaluator<5>(*m_network));
        break;
    case 6:
        m_general = heuristicAdviser<6>(rules);
        break;
    case 7:
        m_general = heuristicAdviser<7>(rules);
        break;
    default:
        m_general = heuristicAdviser<8>(rules);
    }
}

Advice Coach::advise(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    Advice advice = (Bitboard::holds(board) ? m_bitboard : m_general)(board, budget, stop);
    if (budget.comparesAll)
        scaleGapsByStake(advice, stakeOf(board, m_rules));
    return advice;
}

} // namespace twenty48
