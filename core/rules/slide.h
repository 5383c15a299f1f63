#pragma once

#include "core/rules/board.h"
#include "core/rules/direction.h"
#include "core/rules/rules.h"

#include <array>
#include <cstdint>

namespace twenty48 {

/// The result of pushing every tile toward one side, before anything spawns.
struct Slide {
    Board board;
    bool moved = false;
    /// What the slide adds to the score: nothing when the tiles on the board are what counts.
    Score points = 0;
    std::array<std::uint8_t, Board::maxCells> destinations{};

    /// Where the tile that stood in `from` ended up.
    Cell destination(Cell from) const { return destinations[static_cast<std::size_t>(from)]; }
};

Slide slide(const Board& board, Direction direction, const Rules& rules);

/// Whether any direction changes the board. The answer is the same under all rules.
bool canMove(const Board& board);

} // namespace twenty48
