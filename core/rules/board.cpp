#include "core/rules/board.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace twenty48 {

Board::Board(int size) : m_size(static_cast<std::uint8_t>(size))
{
    assert(isValidSize(size));
}

int Board::emptyCount() const
{
    return static_cast<int>(std::count(m_tiles.begin(), m_tiles.begin() + cellCount(), Tile()));
}

Tile Board::highestTile() const
{
    return *std::max_element(m_tiles.begin(), m_tiles.begin() + cellCount());
}

Score Board::tileSum() const
{
    return std::accumulate(m_tiles.begin(), m_tiles.begin() + cellCount(), Score{0},
                           [](Score sum, Tile tile) { return sum + tile.value(); });
}

} // namespace twenty48
