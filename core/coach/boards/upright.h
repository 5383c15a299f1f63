#pragma once

#include "core/coach/boards/byte_board.h"
#include "core/coach/boards/repeat.h"
#include "core/coach/boards/symmetry.h"

#include <cstdlib>

namespace twenty48 {

/// How to turn a board so that its tiles weigh most at the top, and then at the left.
template <int Rows, int Columns> class Upright {
public:
    TWENTY48_INLINE explicit Upright(const Exponents<Rows, Columns>& cells)
    {
        std::array<std::int64_t, Rows> rowSums{};
        std::array<std::int64_t, Columns> columnSums{};
        repeat<cellCount>([&](int cell) {
            const std::uint32_t tile = 1U << cells[cell] & ~1U;
            m_present |= tile;
            rowSums[cell / Columns] += tile;
            columnSums[cell % Columns] += tile;
        });
        std::int64_t rightward = 0;
        std::int64_t downward = 0;
        repeat<Columns>(
            [&](int column) { rightward += columnSums[column] * (2 * column - Columns + 1); });
        repeat<Rows>([&](int row) {
            downward += rowSums[row] * (2 * row - Rows + 1);
            m_tileSum += static_cast<std::uint32_t>(rowSums[row]);
        });
        const bool transposes = shape.isSquare() && std::abs(rightward) > std::abs(downward);
        m_symmetry = (downward > 0) + 2 * (rightward > 0) + 4 * transposes;
    }

    /// Where the tile comes from that the turned board has in this cell.
    Cell sourceOf(Cell cell) const { return sources[m_symmetry][cell]; }
    /// Bit n is set if a tile has the exponent n.
    std::uint32_t present() const { return m_present; }
    std::uint32_t tileSum() const { return m_tileSum; }

    Exponents<Rows, Columns> turn(const Exponents<Rows, Columns>& cells) const
    {
        Exponents<Rows, Columns> turned;
        repeat<cellCount>([&](int cell) { turned[cell] = cells[sourceOf(cell)]; });
        return turned;
    }

private:
    static constexpr Shape shape{Rows, Columns};
    static constexpr int cellCount = Rows * Columns;
    static constexpr auto sources = [] {
        std::array<std::array<std::uint8_t, cellCount>, symmetryCountOf(shape)> all{};
        for (int symmetry = 0; symmetry < symmetryCountOf(shape); ++symmetry) {
            for (Cell cell = 0; cell < cellCount; ++cell)
                all[symmetry][turnedCell(cell, shape, symmetry)] = static_cast<std::uint8_t>(cell);
        }
        return all;
    }();

    std::uint32_t m_present = 0;
    std::uint32_t m_tileSum = 0;
    int m_symmetry = 0;
};

} // namespace twenty48
