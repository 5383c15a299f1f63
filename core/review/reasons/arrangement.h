#pragma once

#include "core/coach/boards/anchor.h"
#include "core/rules/slide.h"

#include <functional>
#include <optional>

namespace twenty48 {

// What a player can see in the way that a board's tiles lie.

/// Of the outer rows and columns that hold a largest tile, the one with the highest sum. Empty if
/// none does.
Cells homeLineOf(const Board& board);

/// Whether it is full, with no pair to merge, so that a move along it changes nothing.
bool isLocked(const Board& board, const Cells& line);

inline constexpr Tile smallestLargeTile = Tile::fromExponent(4);

/// At least that, and an eighth of the largest.
bool isLarge(Tile tile, const Board& board);

/// The cell of the largest tile whose cell is sought.
std::optional<Cell> largestOf(const Board& board, const std::function<bool(Cell)>& isSought);

/// Empty for no cell.
Tile tileAt(const Board& board, std::optional<Cell> cell);

/// The two largest neighbours that can merge, or none.
Cells largestPairOf(const Board& board);

/// The largest tile that merges in a slide.
std::optional<Cell> largestMergedIn(const Slide& slid, const Board& before);

/// The cells whose tiles a slide took to any of `destinations`.
Cells originsOf(const Cells& destinations, const Board& before, const Slide& slid);

} // namespace twenty48
