#include "core/review/reasons/findings.h"

#include "core/coach/exact/forced_loss.h"

namespace twenty48::findings {
namespace {

/// The largest of the large tiles that a slide takes off the line.
std::optional<Cell> pulledFrom(const Cells& line, const Board& before, const Slide& slid)
{
    return largestOf(before, [&](Cell cell) {
        return std::ranges::count(line, cell) > std::ranges::count(line, slid.destination(cell)) &&
               isLarge(before[cell], before);
    });
}

/// Whether there are moves, and each takes the largest tile from its corner or a large one from the
/// line.
bool mustUnsettle(const Board& board, const Cells& line, const Rules& rules)
{
    const std::optional<Cell> anchor = anchorOf(board);
    const auto keepsOrder = [&](Direction direction) {
        const Slide slid = slide(board, direction, rules);
        return slid.moved && !pulledFrom(line, board, slid) &&
               (!anchor || slid.destination(*anchor) == *anchor);
    };
    return std::ranges::none_of(allDirections, keepsOrder) && canMove(board);
}

/// The largest tile that is on no edge.
std::optional<Cell> largestInMiddleOf(const Board& board)
{
    return largestOf(board, [&board](Cell cell) { return neighboursOf(board, cell).size() == 4; });
}

} // namespace

Finding leavesCorner(const Choice& choice)
{
    const std::optional<Cell> anchor = anchorOf(choice.before);
    if (!anchor || choice.played.destination(*anchor) == *anchor || anchorOf(choice.played.board) ||
        !anchorOf(choice.better.board))
        return std::nullopt;
    return Reason{.cells = {*anchor}, .tile = choice.before[*anchor]};
}

Finding missesCorner(const Choice& choice)
{
    const std::optional<Cell> anchor = anchorOf(choice.better.board);
    if (!anchor || anchorOf(choice.before) || anchorOf(choice.played.board) ||
        choice.better.board[*anchor] < choice.played.board.highestTile())
        return std::nullopt;
    return Reason{.cells = originsOf({*anchor}, choice.before, choice.better),
                  .tile = choice.better.board[*anchor]};
}

Finding leavesEdge(const Choice& choice)
{
    const std::optional<Cell> pulled = pulledFrom(choice.homeLine, choice.before, choice.played);
    if (!pulled || pulledFrom(choice.homeLine, choice.before, choice.better))
        return std::nullopt;
    return Reason{.cells = {*pulled}, .tile = choice.before[*pulled]};
}

Finding entersMiddle(const Choice& choice)
{
    const Board& played = choice.played.board;
    const std::optional<Cell> cell = largestInMiddleOf(played);
    const Tile tile = tileAt(played, cell);
    if (!cell || !isLarge(tile, played) ||
        !(tileAt(choice.better.board, largestInMiddleOf(choice.better.board)) < tile))
        return std::nullopt;
    return Reason{.cells = originsOf({*cell}, choice.before, choice.played), .tile = tile};
}

Finding risksForcedMove(const Choice& choice)
{
    const auto riskAfter = [&choice](const Slide& slid) {
        return chanceAfterSpawns(slid.board, choice.rules, [&choice](const Board& board) {
            return mustUnsettle(board, choice.homeLine, choice.rules);
        });
    };
    Cells large = choice.homeLine;
    std::erase_if(large, [&](Cell cell) { return !isLarge(choice.before[cell], choice.before); });
    const double chance = large.empty() ? 0 : riskAfter(choice.played);
    if (chance == 0 || pulledFrom(choice.homeLine, choice.before, choice.better) ||
        riskAfter(choice.better) > 0)
        return std::nullopt;
    return Reason{.cells = large, .chance = chance};
}

Finding loosensRow(const Choice& choice)
{
    const Cells& line = choice.homeLine;
    if (line.empty() || homeLineOf(choice.played.board) != line ||
        homeLineOf(choice.better.board) != line || isLocked(choice.played.board, line) ||
        !isLocked(choice.better.board, line))
        return std::nullopt;
    return Reason{.cells = line, .tile = choice.played.board.highestTile()};
}

} // namespace twenty48::findings
