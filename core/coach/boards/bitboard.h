#pragma once

#include "core/coach/boards/byte_board.h"

#include <bit>

namespace twenty48 {

/// A 4×4 board in 64 bits, which slides by table. It does what ByteBoard<4> does, faster, until a
/// tile would pass 32768.
class Bitboard {
public:
    static constexpr int size = 4;
    static constexpr Shape shape{size, size};

    /// Whether no search from the board can make a tile too large.
    static bool holds(const Board& board)
    {
        constexpr Score spawnedInAnySearch = 512;
        return board.shape() == shape && board.tileSum() + spawnedInAnySearch < 65'536;
    }

    Bitboard() = default;
    explicit Bitboard(const Board& board)
    {
        for (Cell cell = 0; cell < size * size; ++cell)
            *this = with(cell, board[cell]);
    }

    Exponents<size> exponents() const
    {
        static_assert(std::endian::native == std::endian::little);
        const auto spread = [](std::uint64_t bits) {
            bits = (bits | bits << 16) & 0x0000ffff0000ffff;
            bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
            return (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
        };
        return std::bit_cast<Exponents<size>>(
            std::array{spread(m_bits & 0xffffffff), spread(m_bits >> 32)});
    }

    std::uint64_t emptyCells() const
    {
        std::uint64_t bits = m_bits | m_bits >> 2;
        bits = ~(bits | bits >> 1) & 0x1111111111111111;
        bits = (bits | bits >> 3) & 0x0303030303030303;
        bits = (bits | bits >> 6) & 0x000f000f000f000f;
        return bits * 0x0001001001001000 >> 48;
    }

    Bitboard with(Cell cell, Tile tile) const
    {
        return Bitboard(m_bits | static_cast<std::uint64_t>(tile.exponent()) << 4 * cell);
    }

    std::array<Bitboard, 4> slides(Merging merging) const
    {
        const RowTable& table =
            merging == Merging::Once ? rowTable<Merging::Once>() : rowTable<Merging::Chain>();
        const auto [left, right] = slideRows(m_bits, table);
        const auto [up, down] = slideRows(transposed(m_bits), table);
        return {Bitboard(left), Bitboard(right), Bitboard(transposed(up)),
                Bitboard(transposed(down))};
    }

    std::uint64_t key() const { return m_bits; }

    bool operator==(const Bitboard&) const = default;

private:
    /// Every row, slid to the left and to the right.
    struct RowTable {
        explicit RowTable(Merging merging);

        std::array<std::array<std::uint16_t, 2>, 65'536> rows{};
    };

    explicit Bitboard(std::uint64_t bits) : m_bits(bits) {}

    /// Made on first use, so that launch does not pay for it.
    template <Merging Kind> static const RowTable& rowTable()
    {
        // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): this is thread-safe.
        static const RowTable table(Kind);
        return table;
    }

    static std::array<std::uint64_t, 2> slideRows(std::uint64_t bits, const RowTable& table)
    {
        std::array<std::uint64_t, 2> slid{};
        for (int shift = 0; shift < 64; shift += 16) {
            const auto& row = table.rows[bits >> shift & 0xffff];
            slid[0] |= std::uint64_t{row[0]} << shift;
            slid[1] |= std::uint64_t{row[1]} << shift;
        }
        return slid;
    }

    static std::uint64_t transposed(std::uint64_t bits)
    {
        const auto exchange = [&bits](std::uint64_t mask, int distance) {
            const std::uint64_t difference = (bits ^ bits >> distance) & mask;
            bits ^= difference | difference << distance;
        };
        exchange(0x0000f0f00000f0f0, 12);
        exchange(0x00000000ff00ff00, 24);
        return bits;
    }

    std::uint64_t m_bits = 0;
};

} // namespace twenty48
