#pragma once

#include "core/coach/search/value.h"
#include "core/rules/direction.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace twenty48 {

/// The coach's best direction for a board, and the value of each.
struct Advice {
    /// Empty if no direction changes the board.
    std::optional<Direction> best;
    /// In the order of allDirections; empty for one that does not change the board.
    std::array<std::optional<Value>, 4> values;
    /// How many max nodes the search visited.
    std::int64_t nodes = 0;

    std::optional<Value> valueOf(Direction direction) const
    {
        return values[static_cast<std::size_t>(direction)];
    }

    /// The share of the best direction's value that `direction` loses, from 0 to 1.
    std::optional<double> lossOf(Direction direction) const
    {
        const std::optional<Value> value = valueOf(direction);
        const Value top = std::ranges::max(values).value_or(0);
        if (!value)
            return std::nullopt;
        return top > 0 ? static_cast<double>(top - *value) / top : 0;
    }

    bool operator==(const Advice&) const = default;
};

/// A limit on the search. It is in nodes and not in time, so that answers are reproducible.
struct Budget {
    /// With 0, the coach uses the static value of each afterstate.
    std::int64_t nodes = 0;
    /// Turns off root pruning, so that every direction gets an equally deep value.
    bool comparesAll = false;
};

} // namespace twenty48
