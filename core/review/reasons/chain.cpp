#include "core/review/reasons/findings.h"

namespace twenty48::findings {
namespace {

/// To join smaller tiles is seldom what makes a move good.
constexpr Tile smallestNotablePair = Tile::fromExponent(3);

/// The largest tile that a slide merges, or leaves beside its equal.
Tile largestPairedBy(const Slide& slid, const Board& before)
{
    const Cells pair = largestPairOf(slid.board);
    return std::max(tileAt(before, largestMergedIn(slid, before)),
                    pair.empty() ? Tile() : slid.board[pair.front()]);
}

struct Couple {
    int distance = 0;
    Cells cells;
};

/// The closest two cells that hold these tiles, in steps along rows and columns.
std::optional<Couple> closestOf(Tile first, Tile second, const Board& board)
{
    const int columns = board.columns();
    std::optional<Couple> closest;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        for (Cell other = 0; other < board.cellCount() && board[cell] == first; ++other) {
            const int distance = std::abs(cell / columns - other / columns) +
                                 std::abs(cell % columns - other % columns);
            if (other != cell && board[other] == second &&
                (!closest || distance < closest->distance))
                closest = {distance, {cell, other}};
        }
    }
    return closest;
}

/// The largest tile that has only smaller neighbours, and is not the largest of all.
std::optional<Cell> largestStrandedOn(const Board& board)
{
    const Tile largest = board.highestTile();
    return largestOf(board, [&](Cell cell) {
        const auto isSmaller = [&](Cell other) { return board[other] < board[cell]; };
        return board[cell] < largest && std::ranges::all_of(neighboursOf(board, cell), isSmaller);
    });
}

/// By how many doublings a tile falls short of its smallest neighbour; 0 unless all are larger.
int depthOfTrap(const Board& board, Cell cell)
{
    int lowest = Tile::maxExponent;
    for (const Cell other : neighboursOf(board, cell))
        lowest = std::min(lowest, board[other].exponent());
    return board[cell].isEmpty() ? 0 : std::max(0, lowest - board[cell].exponent());
}

} // namespace

Finding missesMerge(const Choice& choice)
{
    const Board& before = choice.before;
    const std::optional<Cell> merged = largestMergedIn(choice.better, before);
    if (!merged || before[*merged] < smallestNotablePair ||
        !(tileAt(before, largestMergedIn(choice.played, before)) < before[*merged]))
        return std::nullopt;
    return Reason{.cells = originsOf({choice.better.destination(*merged)}, before, choice.better),
                  .tile = before[*merged]};
}

Finding missesPair(const Choice& choice)
{
    const Cells pair = largestPairOf(choice.better.board);
    const Tile tile = pair.empty() ? Tile() : choice.better.board[pair.front()];
    if (tile < smallestNotablePair || !(largestPairedBy(choice.played, choice.before) < tile) ||
        tile < largestPairedBy(choice.better, choice.before))
        return std::nullopt;
    return Reason{.cells = originsOf(pair, choice.before, choice.better), .tile = tile};
}

Finding partsPair(const Choice& choice)
{
    // Only the largest tile whose two distances differ. A larger merge is worth more than any.
    const Tile least = std::max(
        smallestNotablePair, tileAt(choice.before, largestMergedIn(choice.played, choice.before)));
    for (Tile tile = choice.before.highestTile(); !(tile < least);
         tile = Tile::fromExponent(tile.exponent() - 1)) {
        const std::optional<Couple> played = closestOf(tile, tile, choice.played.board);
        const std::optional<Couple> better = closestOf(tile, tile, choice.better.board);
        if (!played || !better || played->distance == better->distance)
            continue;
        if (played->distance < better->distance)
            break;
        return Reason{.cells = originsOf(better->cells, choice.before, choice.better),
                      .tile = tile,
                      .count = better->distance};
    }
    return std::nullopt;
}

Finding breaksChain(const Choice& choice)
{
    // Only the highest link that one board has and the other lacks.
    for (Tile tile = choice.before.highestTile(); !(tile < smallestLargeTile);
         tile = Tile::fromExponent(tile.exponent() - 1)) {
        const std::optional<Couple> played = closestOf(tile, tile.doubled(), choice.played.board);
        const std::optional<Couple> better = closestOf(tile, tile.doubled(), choice.better.board);
        if (!played || !better || (played->distance == 1) == (better->distance == 1))
            continue;
        if (played->distance == 1)
            break;
        return Reason{.cells = originsOf(better->cells, choice.before, choice.better),
                      .tile = tile};
    }
    return std::nullopt;
}

Finding strandsTile(const Choice& choice)
{
    const Board& better = choice.better.board;
    const std::optional<Cell> cell = largestStrandedOn(choice.played.board);
    const Tile tile = tileAt(choice.played.board, cell);
    if (!cell || tile < smallestLargeTile || !(tileAt(better, largestStrandedOn(better)) < tile))
        return std::nullopt;
    return Reason{.cells = originsOf({*cell}, choice.before, choice.played), .tile = tile};
}

Finding trapsTile(const Choice& choice)
{
    int surplus = 0;
    int deepest = 0;
    Cell trapped = 0;
    for (Cell cell = 0; cell < choice.before.cellCount(); ++cell) {
        surplus += depthOfTrap(choice.played.board, cell) - depthOfTrap(choice.better.board, cell);
        const Cell place = choice.played.destination(cell);
        if (choice.before[cell].isEmpty() || choice.played.board[place] != choice.before[cell] ||
            depthOfTrap(choice.better.board, choice.better.destination(cell)) > 0)
            continue;
        if (const int depth = depthOfTrap(choice.played.board, place); depth > deepest) {
            deepest = depth;
            trapped = cell;
        }
    }
    if (deepest == 0 || surplus <= 0)
        return std::nullopt;
    return Reason{.cells = {trapped}, .tile = choice.before[trapped]};
}

Finding mergesTooSoon(const Choice& choice)
{
    const Board& before = choice.before;
    const std::optional<Cell> merged = largestMergedIn(choice.played, before);
    if (!merged || !(tileAt(before, largestMergedIn(choice.better, before)) < before[*merged]))
        return std::nullopt;
    // It could wait only if the same tiles can still join after the better move.
    const Tile tile = before[*merged];
    const std::optional<Couple> couple = closestOf(tile, tile, choice.better.board);
    if (!couple || couple->distance > 1)
        return std::nullopt;
    return Reason{.cells = originsOf({choice.played.destination(*merged)}, before, choice.played),
                  .tile = tile};
}

} // namespace twenty48::findings
