#include "core/rules/board.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace twenty48 {

Board::Board(int size) : m_size(static_cast<std::uint8_t>(size))
{
    assert(isValidSize(size));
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

} // namespace twenty48
