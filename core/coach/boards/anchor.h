#pragma once

#include "core/rules/board.h"

#include <optional>

namespace twenty48 {

/// From this one up, a largest tile needs a corner.
inline constexpr Tile smallestTileWithAHome = Tile::fromExponent(7);

/// A corner that holds a largest tile.
inline std::optional<Cell> anchorOf(const Board& board)
{
    const Cell last = board.cellCount() - 1;
    const Cell topRight = board.columns() - 1;
    const Tile largest = board.highestTile();
    for (const Cell corner : {0, topRight, last - topRight, last}) {
        if (board[corner] == largest)
            return corner;
    }
    return std::nullopt;
}

} // namespace twenty48
