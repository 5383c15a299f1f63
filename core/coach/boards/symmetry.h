#pragma once

#include "core/rules/board.h"

namespace twenty48 {

/// The rotations and reflections of a square board.
inline constexpr int symmetryCount = 8;

/// Bit 0 of `symmetry` turns the board upside down, bit 1 mirrors it, and bit 2 then transposes it.
constexpr Cell turnedCell(Cell cell, int size, int symmetry)
{
    const int row = (symmetry & 1) != 0 ? size - 1 - cell / size : cell / size;
    const int column = (symmetry & 2) != 0 ? size - 1 - cell % size : cell % size;
    return (symmetry & 4) != 0 ? column * size + row : row * size + column;
}

} // namespace twenty48
