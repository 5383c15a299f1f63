#pragma once

#include "core/rules/direction.h"
#include "core/rules/rules.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

namespace twenty48 {

/// One exponent a cell, row by row.
template <int Rows, int Columns = Rows>
using Exponents = std::array<std::uint8_t, std::size_t{Rows} * Columns>;

inline Score tileSumOf(std::span<const std::uint8_t> cells)
{
    Score sum = 0;
    for (const int exponent : cells)
        sum += Tile::fromExponent(exponent).value();
    return sum;
}

template <typename Packed> Board boardOf(const Packed& packed)
{
    const auto cells = packed.exponents();
    Board board(Packed::shape);
    for (Cell cell = 0; cell < board.cellCount(); ++cell)
        board[cell] = Tile::fromExponent(cells[cell]);
    return board;
}

/// A board for searching, of one shape and with any tiles. It slides without recording how.
template <int Rows, int Columns = Rows> class ByteBoard {
public:
    static constexpr Shape shape{Rows, Columns};

    ByteBoard() = default;
    explicit ByteBoard(const Board& board)
    {
        for (Cell cell = 0; cell < shape.cellCount(); ++cell)
            m_cells[cell] = static_cast<std::uint8_t>(board[cell].exponent());
    }

    const Exponents<Rows, Columns>& exponents() const { return m_cells; }

    /// Bit n is set if cell n is empty.
    std::uint64_t emptyCells() const
    {
        std::uint64_t empty = 0;
        for (Cell cell = 0; cell < shape.cellCount(); ++cell)
            empty |= std::uint64_t{m_cells[cell] == 0} << cell;
        return empty;
    }

    /// The cell must be empty.
    ByteBoard with(Cell cell, Tile tile) const
    {
        ByteBoard board = *this;
        board.m_cells[cell] = static_cast<std::uint8_t>(tile.exponent());
        return board;
    }

    /// In the order of allDirections.
    std::array<ByteBoard, 4> slides(Merging merging) const
    {
        std::array<ByteBoard, 4> slid;
        for (int row = 0; row < Rows; ++row)
            slideLine<1, Columns>(row * Columns, merging, slid[0], slid[1]);
        for (int column = 0; column < Columns; ++column)
            slideLine<Columns, Rows>(column, merging, slid[2], slid[3]);
        return slid;
    }

    /// Equal for equal boards, and all but certainly different for others.
    std::uint64_t key() const
    {
        std::array<std::uint64_t, (shape.cellCount() + 7) / 8> words{};
        std::memcpy(words.data(), m_cells.data(), m_cells.size());
        std::uint64_t key = 0;
        for (const std::uint64_t word : words) {
            key = (key ^ word) * 0xbf58476d1ce4e5b9;
            key ^= key >> 29;
        }
        return key;
    }

    bool operator==(const ByteBoard& other) const
    {
        return std::memcmp(m_cells.data(), other.m_cells.data(), m_cells.size()) == 0;
    }

private:
    /// A row or column with no gaps, one byte a tile, the leading one lowest.
    using Stack = std::uint64_t;

    static bool hasEqualNeighbours(Stack stack)
    {
        constexpr Stack tops = 0x8080808080808080;
        constexpr Stack lows = ~tops;
        return ((stack + lows) & ~((stack ^ stack >> 8) + lows) & tops) != 0;
    }

    static Stack merged(Stack stack, Merging merging)
    {
        for (int shift = 0; shift < 56 && stack >> (shift + 8) != 0; shift += 8) {
            const Stack tile = stack >> shift & 0xff;
            if (tile != (stack >> (shift + 8) & 0xff) || tile == Tile::maxExponent)
                continue;
            const Stack kept = (Stack{1} << (shift + 8)) - 1;
            stack = ((stack & kept) + (Stack{1} << shift)) | (stack >> 8 & ~kept);
            if (merging == Merging::Chain)
                shift = std::max(shift, 8) - 16;
        }
        return stack;
    }

    /// Both ways at once, since they share the closing of the gaps.
    template <int Step, int Length>
    void slideLine(Cell first, Merging merging, ByteBoard& toStart, ByteBoard& toEnd) const
    {
        const Cell last = first + (Length - 1) * Step;
        Stack fromStart = 0;
        Stack fromEnd = 0;
        for (int place = 0; place < Length; ++place) {
            const Stack early = m_cells[first + place * Step];
            const Stack late = m_cells[last - place * Step];
            fromEnd = fromEnd << (8 * (early != 0)) | early;
            fromStart = fromStart << (8 * (late != 0)) | late;
        }
        if (hasEqualNeighbours(fromStart)) {
            fromStart = merged(fromStart, merging);
            fromEnd = merged(fromEnd, merging);
        }
        for (int place = 0; place < Length; ++place) {
            toStart.m_cells[first + place * Step] =
                static_cast<std::uint8_t>(fromStart >> 8 * place);
            toEnd.m_cells[last - place * Step] = static_cast<std::uint8_t>(fromEnd >> 8 * place);
        }
    }

    Exponents<Rows, Columns> m_cells{};
};

} // namespace twenty48
