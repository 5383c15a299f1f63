#include "core/coach/coach.h"

#include "core/coach/network_judge.h"
#include "core/coach/nibble_board.h"
#include "core/coach/rule_of_thumb.h"
#include "core/coach/search.h"
#include "core/coach/stake.h"

#include <cassert>
#include <cmath>

namespace twenty48 {
namespace {

template <typename Packed, typename Judge> auto adviser(const Rules& rules, const Judge& judge)
{
    return std::bind_front(&Search<Packed, Judge>::advise, Search<Packed, Judge>(rules, judge));
}

template <int Size> auto adviserByThumb(const Rules& rules)
{
    return adviser<ByteBoard<Size>>(rules, RuleOfThumb{Size});
}

void narrowGaps(Advice& advice, double stake)
{
    const Worth top = std::ranges::max(advice.worths).value_or(0);
    for (std::optional<Worth>& worth : advice.worths) {
        if (worth)
            worth = top - static_cast<Worth>(std::ceil(stake * (top - *worth)));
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
        m_anyTiles = adviserByThumb<3>(rules);
        break;
    case 4:
        m_anyTiles = adviser<ByteBoard<4>>(rules, NetworkJudge<4>(*m_network));
        m_smallTiles = adviser<NibbleBoard>(rules, NetworkJudge<4>(*m_network));
        break;
    case 5:
        m_anyTiles = adviser<ByteBoard<5>>(rules, NetworkJudge<5>(*m_network));
        break;
    case 6:
        m_anyTiles = adviserByThumb<6>(rules);
        break;
    case 7:
        m_anyTiles = adviserByThumb<7>(rules);
        break;
    default:
        m_anyTiles = adviserByThumb<8>(rules);
    }
}

Advice Coach::advise(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    Advice advice = (NibbleBoard::holds(board) ? m_smallTiles : m_anyTiles)(board, budget, stop);
    if (budget.comparesAll)
        narrowGaps(advice, stakeOf(board, m_rules));
    return advice;
}

} // namespace twenty48
