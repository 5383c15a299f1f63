#include "core/rules/board.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace twenty48 {

Board::Board(Shape shape)
    : m_rows(static_cast<std::uint8_t>(shape.rows)),
      m_columns(static_cast<std::uint8_t>(shape.columns))
{
    assert(isPlayable(shape));
}

// These two run over the unused cells too, which are empty: a fixed length vectorises.

int Board::emptyCount() const
{
    std::uint8_t filled = 0;
    for (const Tile tile : m_tiles)
        filled += tile.isEmpty() ? 0 : 1;
    return cellCount() - filled;
}

Tile Board::highestTile() const
{
    std::uint8_t highest = 0;
    for (const Tile tile : m_tiles)
        highest = std::max(highest, static_cast<std::uint8_t>(tile.exponent()));
    return Tile::fromExponent(highest);
}

Score Board::tileSum() const
{
    return std::accumulate(m_tiles.begin(), m_tiles.begin() + cellCount(), Score{0},
                           [](Score sum, Tile tile) { return sum + tile.value(); });
}

Cells neighboursOf(const Board& board, Cell cell)
{
    const int row = cell / board.columns();
    const int column = cell % board.columns();
    Cells neighbours;
    for (const auto& [down, across] : {std::pair(-1, 0), {0, -1}, {0, 1}, {1, 0}}) {
        if (std::min(row + down, column + across) >= 0 && row + down < board.rows() &&
            column + across < board.columns())
            neighbours.push_back(board.cellAt(row + down, column + across));
    }
    return neighbours;
}

} // namespace twenty48
