#pragma once

#include <cstdint>

namespace twenty48 {

using Score = std::int64_t;

/// What a cell holds: nothing, or a power of two from 2 to 2^26.
class Tile {
public:
    /// The most that a 5×5 board can build. Two such tiles do not merge.
    static constexpr int maxExponent = 26;

    constexpr Tile() = default;

    /// Exponent 0 is the empty cell.
    static constexpr Tile fromExponent(int exponent)
    {
        Tile tile;
        tile.m_exponent = static_cast<std::uint8_t>(exponent);
        return tile;
    }

    constexpr int exponent() const { return m_exponent; }
    constexpr bool isEmpty() const { return m_exponent == 0; }
    constexpr int value() const { return isEmpty() ? 0 : 1 << m_exponent; }
    constexpr Tile doubled() const { return fromExponent(m_exponent + 1); }

    constexpr bool mergesWith(Tile other) const
    {
        return *this == other && !isEmpty() && m_exponent < maxExponent;
    }

    constexpr bool operator==(const Tile&) const = default;
    constexpr bool operator<(Tile other) const { return m_exponent < other.m_exponent; }

private:
    std::uint8_t m_exponent = 0;
};

inline constexpr Tile tileTwo = Tile::fromExponent(1);
inline constexpr Tile tileFour = Tile::fromExponent(2);
inline constexpr Tile winningTile = Tile::fromExponent(11);

} // namespace twenty48
