#include "core/review/reasons/hint.h"

#include "core/review/reasons/findings.h"

#include <numeric>

namespace twenty48 {
namespace {

Slide standingStill(const Board& board)
{
    Slide still{board};
    std::iota(still.destinations.begin(), still.destinations.end(), 0);
    return still;
}

std::vector<Merit> meritsIn(const findings::Choice& choice, Direction direction)
{
    std::vector<Merit> merits;
    for (const Reason& reason : findings::allIn(choice)) {
        // A pair that is still far apart is nothing to praise.
        if (reason.code == ReasonCode::PartsPair && reason.count > 2)
            continue;
        Merit merit{reason.code, direction, reason.cells, reason.tile};
        if (reason.code == ReasonCode::LeavesCorner || reason.code == ReasonCode::LoosensRow)
            merit.tile = choice.better.board.highestTile();
        merits.push_back(merit);
    }
    return merits;
}

/// Whether it is what a player who keeps a corner would not think of.
bool unsettles(const std::vector<Merit>& meritsOverIt)
{
    return std::ranges::any_of(meritsOverIt, [](const Merit& merit) {
        return merit.avoids == ReasonCode::LeavesCorner || merit.avoids == ReasonCode::LeavesEdge;
    });
}

std::optional<Reason> drawbackOf(Direction best, const std::vector<Direction>& rivals,
                                 const Board& board, const Rules& rules)
{
    std::optional<Reason> drawback;
    for (const Direction rival : rivals) {
        const Reason fault = reasonsAgainst(best, rival, board, rules).front();
        if (fault.code <= ReasonCode::LeavesCorner && (!drawback || fault.code < drawback->code))
            drawback = fault;
    }
    return drawback;
}

} // namespace

std::vector<Merit> meritsOver(Direction direction, Direction rival, const Board& board,
                              const Rules& rules)
{
    return meritsIn({board, rules, slide(board, rival, rules), slide(board, direction, rules)},
                    direction);
}

Hint explain(const Advice& advice, const Board& board, const Rules& rules)
{
    if (!advice.best || advice.judgement == Judgement::Lost)
        return {advice};
    const Direction best = *advice.best;
    std::vector<Direction> rivals(allDirections.begin(), allDirections.end());
    std::erase_if(rivals, [&](Direction rival) { return rival == best || !advice.valueOf(rival); });
    std::ranges::stable_sort(rivals, std::greater(),
                             [&advice](Direction rival) { return advice.valueOf(rival); });

    Hint hint{advice, {}, drawbackOf(best, rivals, board, rules)};
    const bool isRisky = hint.drawback && hint.drawback->code <= ReasonCode::RisksLossSoon;
    const auto add = [&](const std::vector<Merit>& merits) {
        for (const Merit& merit : merits) {
            const bool claimsSafety = merit.avoids <= ReasonCode::RisksLossSoon;
            if (!(isRisky && claimsSafety) &&
                std::ranges::count(hint.merits, merit.avoids, &Merit::avoids) == 0)
                hint.merits.push_back(merit);
        }
    };
    // First against the moves that a sensible player would try, then what the move does in itself.
    std::vector<Merit> obvious;
    for (const Direction rival : rivals) {
        const std::vector<Merit> merits = meritsOver(best, rival, board, rules);
        if (unsettles(merits))
            obvious.insert(obvious.end(), merits.begin(), merits.end());
        else
            add(merits);
    }
    std::vector<Merit> own =
        meritsIn({board, rules, standingStill(board), slide(board, best, rules)}, best);
    // No tile comes without a move, so there is no risk to compare.
    std::erase_if(own, [](const Merit& merit) {
        return merit.avoids <= ReasonCode::RisksLossSoon ||
               merit.avoids == ReasonCode::RisksForcedMove;
    });
    add(own);
    add(obvious);
    return hint;
}

} // namespace twenty48
