#include "core/review/reasons/arrangement.h"

#include <algorithm>

namespace twenty48 {

Cells homeLineOf(const Board& board)
{
    const auto [rows, columns] = board.shape();
    const Tile largest = board.highestTile();
    Cells home;
    Score homeSum = 0;
    for (const auto& [first, step, length] : {std::array{0, 1, columns},
                                              {board.cellAt(rows - 1, 0), 1, columns},
                                              {0, columns, rows},
                                              {columns - 1, columns, rows}}) {
        Cells line;
        Score sum = 0;
        bool holdsLargest = false;
        for (Cell cell = first; std::ssize(line) < length; cell += step) {
            line.push_back(cell);
            sum += board[cell].value();
            holdsLargest = holdsLargest || board[cell] == largest;
        }
        if (holdsLargest && sum > homeSum) {
            home = line;
            homeSum = sum;
        }
    }
    return home;
}

bool isLocked(const Board& board, const Cells& line)
{
    const auto merge = [&board](Cell left, Cell right) {
        return board[left].mergesWith(board[right]);
    };
    return std::ranges::none_of(line, [&board](Cell cell) { return board[cell].isEmpty(); }) &&
           std::ranges::adjacent_find(line, merge) == line.end();
}

bool isLarge(Tile tile, const Board& board)
{
    return tile.exponent() >=
           std::max(smallestLargeTile.exponent(), board.highestTile().exponent() - 3);
}

std::optional<Cell> largestOf(const Board& board, const std::function<bool(Cell)>& isSought)
{
    std::optional<Cell> largest;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (tileAt(board, largest) < board[cell] && isSought(cell))
            largest = cell;
    }
    return largest;
}

Tile tileAt(const Board& board, std::optional<Cell> cell)
{
    return cell ? board[*cell] : Tile();
}

Cells largestPairOf(const Board& board)
{
    Cells pair;
    largestOf(board, [&](Cell cell) {
        const Cells neighbours = neighboursOf(board, cell);
        const auto partner = std::ranges::find_if(
            neighbours, [&](Cell other) { return board[cell].mergesWith(board[other]); });
        if (partner != neighbours.end())
            pair = {cell, *partner};
        return partner != neighbours.end();
    });
    return pair;
}

std::optional<Cell> largestMergedIn(const Slide& slid, const Board& before)
{
    return largestOf(before,
                     [&](Cell cell) { return slid.board[slid.destination(cell)] != before[cell]; });
}

Cells originsOf(const Cells& destinations, const Board& before, const Slide& slid)
{
    Cells origins;
    for (Cell cell = 0; cell < before.cellCount(); ++cell) {
        if (!before[cell].isEmpty() && std::ranges::count(destinations, slid.destination(cell)) > 0)
            origins.push_back(cell);
    }
    return origins;
}

} // namespace twenty48
