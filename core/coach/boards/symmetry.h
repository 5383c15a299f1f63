#pragma once

#include "core/rules/board.h"

namespace twenty48 {

/// The rotations and reflections that keep a board's shape.
constexpr int symmetryCountOf(Shape shape)
{
    return shape.isSquare() ? 8 : 4;
}

/// Bit 0 of `symmetry` turns the board upside down, bit 1 mirrors it, and bit 2 then transposes it.
constexpr Cell turnedCell(Cell cell, Shape shape, int symmetry)
{
    const auto [rows, columns] = shape;
    const int row = (symmetry & 1) != 0 ? rows - 1 - cell / columns : cell / columns;
    const int column = (symmetry & 2) != 0 ? columns - 1 - cell % columns : cell % columns;
    return (symmetry & 4) != 0 ? column * rows + row : row * columns + column;
}

} // namespace twenty48
