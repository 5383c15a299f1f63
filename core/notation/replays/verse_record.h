#pragma once

#include "core/notation/replays/replay.h"

#include <algorithm>

namespace twenty48 {

/// One move of a 2048Verse replay, or a starting tile, in 21 bits.
class VerseRecord {
public:
    explicit VerseRecord(std::uint32_t bits) : m_bits(bits) {}

    /// The time is rounded down to one that a record can hold.
    VerseRecord(Direction direction, int row, int column, Tile tile,
                std::optional<std::int64_t> elapsedMs)
        : m_bits(static_cast<std::uint32_t>(std::ranges::find(directions, direction) -
                                            directions.begin()) |
                 (tile == tileFour ? 4U : 0U) | static_cast<std::uint32_t>(column << 4 | row << 7) |
                 (elapsedMs ? codeOf(*elapsedMs) : unknownTime) << 10)
    {
    }

    std::uint32_t bits() const { return m_bits; }
    Direction direction() const { return directions.at(m_bits & 3); }

    /// Nothing if it is off the board, or neither a 2 nor a 4.
    std::optional<Spawn> spawn(Shape shape) const
    {
        const auto kind = static_cast<int>(m_bits >> 2 & 3);
        const auto column = static_cast<int>(m_bits >> 4 & 7);
        const auto row = static_cast<int>(m_bits >> 7 & 7);
        if (kind > 1 || column >= shape.columns || row >= shape.rows)
            return std::nullopt;
        return Spawn{static_cast<std::uint8_t>(row * shape.columns + column),
                     Tile::fromExponent(1 + kind)};
    }

    /// 0 if it is unknown.
    std::uint32_t elapsedMs() const
    {
        const std::uint32_t time = m_bits >> 10;
        return time == unknownTime ? 0 : bases.at(time & 7) + (time >> 3) * steps.at(time & 7);
    }

private:
    static constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left,
                                           Direction::Right};
    static constexpr std::array<std::uint32_t, 8> steps{1, 3, 12, 48, 192, 768, 3072, 12'288};
    static constexpr std::array<std::uint32_t, 8> bases{0,      256,    1024,    4096,
                                                        16'384, 65'536, 266'734, 1'053'166};
    static constexpr std::uint32_t unknownTime = 0x7ff;

    static std::uint32_t codeOf(std::int64_t elapsedMs)
    {
        const auto time =
            static_cast<std::uint32_t>(std::clamp<std::int64_t>(elapsedMs, 0, 1 << 30));
        const auto range =
            static_cast<std::uint32_t>(std::ranges::upper_bound(bases, time) - bases.begin() - 1);
        const std::uint32_t mostSteps = range + 1 < bases.size() ? 255 : 254;
        return std::min((time - bases.at(range)) / steps.at(range), mostSteps) << 3 | range;
    }

    std::uint32_t m_bits;
};

} // namespace twenty48
