#pragma once

#include "core/rules/tile.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace twenty48 {

/// When a tile larger than any before it was first on the board.
struct Split {
    Tile tile;
    std::int64_t ms = 0;

    bool operator==(const Split&) const = default;
};

/// The time to each tile that has a record, from 32 to 65536.
struct RecordTimes {
    static constexpr int firstExponent = 5;
    static constexpr int count = 12;

    /// In milliseconds; 0 for none.
    std::array<std::uint32_t, count> times{};

    static constexpr Tile tileAt(int index) { return Tile::fromExponent(firstExponent + index); }

    std::optional<std::int64_t> of(Tile tile) const
    {
        const int index = tile.exponent() - firstExponent;
        if (index < 0 || index >= count || times.at(index) == 0)
            return std::nullopt;
        return times.at(index);
    }

    /// Those that it has, from the smallest tile.
    std::vector<Split> splits() const
    {
        std::vector<Split> splits;
        for (int index = 0; index < count; ++index) {
            if (times.at(index) != 0)
                splits.push_back({tileAt(index), times.at(index)});
        }
        return splits;
    }

    /// Takes each time that is shorter, or that it lacks.
    void improveBy(const RecordTimes& other)
    {
        for (std::size_t index = 0; index < times.size(); ++index) {
            if (other.times[index] != 0 && (times[index] == 0 || other.times[index] < times[index]))
                times[index] = other.times[index];
        }
    }

    bool operator==(const RecordTimes&) const = default;
};

} // namespace twenty48
