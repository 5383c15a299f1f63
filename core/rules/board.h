#pragma once

#include "core/rules/shape.h"
#include "core/rules/tile.h"

#include <array>
#include <cstddef>
#include <cstring>
#include <vector>

namespace twenty48 {

/// A cell's number, counted row by row from 0 at the top left.
using Cell = int;
using Cells = std::vector<Cell>;

/// A grid of tiles. It is a small value: copy it freely.
class Board {
public:
    static constexpr int maxSide = playableShapes.back().rows;
    static constexpr int maxCells = playableShapes.back().cellCount();

    Board() = default;
    /// The shape must be playable.
    explicit Board(Shape shape);

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    Shape shape() const { return {m_rows, m_columns}; }
    int cellCount() const { return m_rows * m_columns; }
    Cell cellAt(int row, int column) const { return row * m_columns + column; }

    Tile operator[](Cell cell) const { return m_tiles[static_cast<std::size_t>(cell)]; }
    Tile& operator[](Cell cell) { return m_tiles[static_cast<std::size_t>(cell)]; }

    int emptyCount() const;
    Tile highestTile() const;
    Score tileSum() const;

    // As bytes, because compilers compare an array of tiles one at a time.
    bool operator==(const Board& other) const
    {
        return m_rows == other.m_rows && m_columns == other.m_columns &&
               std::memcmp(m_tiles.data(), other.m_tiles.data(), sizeof m_tiles) == 0;
    }

private:
    std::array<Tile, maxCells> m_tiles{};
    std::uint8_t m_rows = Shape().rows;
    std::uint8_t m_columns = Shape().columns;
};

/// Those above it, beside it and below it.
Cells neighboursOf(const Board& board, Cell cell);

} // namespace twenty48
