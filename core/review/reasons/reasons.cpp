#include "core/review/reasons/reasons.h"

#include "core/review/reasons/findings.h"

namespace twenty48 {
namespace {

/// In the order of ReasonCode.
constexpr std::array finders{
    findings::certainLoss,     findings::risksLoss,   findings::risksLossSoon,
    findings::leavesCorner,    findings::leavesEdge,  findings::missesCorner,
    findings::risksForcedMove, findings::missesPair,  findings::missesMerge,
    findings::entersMiddle,    findings::strandsTile, findings::breaksChain,
    findings::loosensRow,      findings::partsPair,   findings::leavesNoMerge,
    findings::trapsTile,       findings::crowdsBoard};
static_assert(finders.size() + 1 == reasonCodeCount);

} // namespace

std::vector<Reason> reasonsAgainst(Direction played, Direction better, const Board& board,
                                   const Rules& rules)
{
    const findings::Choice choice{board, rules, slide(board, played, rules),
                                  slide(board, better, rules)};
    std::vector<Reason> reasons;
    for (std::size_t code = 0; code < finders.size(); ++code) {
        if (findings::Finding found = finders.at(code)(choice)) {
            found->code = static_cast<ReasonCode>(code);
            found->played = played;
            reasons.push_back(std::move(*found));
        }
    }
    if (reasons.empty())
        reasons.push_back({.played = played});
    return reasons;
}

std::vector<Reason> reasonsAgainst(Direction played, const Advice& advice, const Board& board,
                                   const Rules& rules)
{
    if (!advice.best || advice.lossOf(played).value_or(0) == 0)
        return {};
    return reasonsAgainst(played, *advice.best, board, rules);
}

Hint explain(const Advice& advice, const Board& board, const Rules& rules)
{
    // A smaller loss may be the network's own error, so no fact can be said to cause it.
    constexpr double leastLoss = 0.005;
    constexpr double clearLoss = 0.02;
    auto directions = allDirections;
    std::ranges::sort(directions, {}, [&advice](Direction direction) {
        const double loss = advice.lossOf(direction).value_or(0);
        return std::tuple(loss < clearLoss, std::abs(loss - clearLoss), direction);
    });
    for (const Direction direction : directions) {
        if (advice.lossOf(direction).value_or(0) < leastLoss || !advice.isJudged(direction))
            continue;
        const Reason reason = reasonsAgainst(direction, advice, board, rules).front();
        if (reason.code != ReasonCode::Other)
            return {advice, reason};
    }
    return {advice};
}

} // namespace twenty48
