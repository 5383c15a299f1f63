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
    findings::trapsTile,       findings::crowdsBoard, findings::preparesLess,
    findings::mergesTooSoon};
static_assert(finders.size() + 1 == reasonCodeCount);

} // namespace

std::vector<Reason> findings::allIn(const Choice& choice)
{
    std::vector<Reason> reasons;
    for (std::size_t code = 0; code < finders.size(); ++code) {
        if (Finding found = finders.at(code)(choice)) {
            found->code = static_cast<ReasonCode>(code);
            reasons.push_back(std::move(*found));
        }
    }
    return reasons;
}

Cells cellsAfter(const Reason& reason, const Turn& turn)
{
    if (reason.code == ReasonCode::LoosensRow)
        return reason.cells;
    Cells cells;
    for (const Cell cell : reason.cells) {
        const Cell place = turn.slide.destination(cell);
        if (!turn.before[cell].isEmpty() && std::ranges::count(cells, place) == 0)
            cells.push_back(place);
    }
    return cells;
}

std::vector<Reason> reasonsAgainst(Direction played, Direction better, const Board& board,
                                   const Rules& rules)
{
    std::vector<Reason> reasons =
        findings::allIn({board, rules, slide(board, played, rules), slide(board, better, rules)});
    for (Reason& reason : reasons)
        reason.played = played;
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

} // namespace twenty48
