#pragma once

#include "core/coach/worth.h"
#include "core/rules/direction.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace twenty48 {

/// What the coach makes of a board.
struct Advice {
    /// Empty if no direction changes the board.
    std::optional<Direction> best;
    /// In the order of allDirections; empty for one that does not change the board.
    std::array<std::optional<Worth>, 4> worths;
    /// How many boards the search stood on.
    std::int64_t nodes = 0;

    std::optional<Worth> worthOf(Direction direction) const
    {
        return worths[static_cast<std::size_t>(direction)];
    }

    /// The share of the best direction's worth that `direction` throws away, from 0 to 1.
    std::optional<double> lossOf(Direction direction) const
    {
        const std::optional<Worth> worth = worthOf(direction);
        const Worth top = std::ranges::max(worths).value_or(0);
        if (!worth)
            return std::nullopt;
        return top > 0 ? static_cast<double>(top - *worth) / top : 0;
    }

    bool operator==(const Advice&) const = default;
};

/// How hard to think. Counted in nodes and not in time, so that an answer repeats.
struct Budget {
    /// At most this many; with none, the coach goes by the look of each slide.
    std::int64_t nodes = 0;
    /// Otherwise the search drops a direction once it is clearly behind, and stops when one is
    /// left.
    bool comparesAll = false;
};

} // namespace twenty48
