#pragma once

#include "core/coach/search/value.h"
#include "core/rules/direction.h"
#include "core/rules/tile.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace twenty48 {

/// The exact answer to an endgame.
struct Solution {
    Tile target;
    /// In the order of allDirections: the chance that perfect play makes the target beside the
    /// large tile of that number, and moves no large tile. Empty for one that is blocked or moves
    /// them.
    std::array<std::optional<double>, 4> chances;

    double bestChance() const { return std::ranges::max(chances).value_or(0); }
    Direction best() const
    {
        return allDirections[std::ranges::max_element(chances) - chances.begin()];
    }

    bool operator==(const Solution&) const = default;
};

/// In the order of allDirections: how many moves perfect play lasts on average, from that one on.
using ExpectedMoves = std::array<std::optional<double>, 4>;

/// How far the values of a board's directions can be relied on.
enum class Judgement : std::uint8_t {
    Sound,
    Unsure,
    Lost ///< No moves and no luck can make the game last.
};

/// In the order of allDirections; empty for one that does not change the board.
using Values = std::array<std::optional<Value>, 4>;

inline Direction bestOf(const Values& values)
{
    return allDirections[std::ranges::max_element(values) - values.begin()];
}

/// The share of the best direction's value that `direction` loses, from 0 to 1.
inline std::optional<double> lossOf(const Values& values, Direction direction)
{
    const std::optional<Value> value = values[static_cast<std::size_t>(direction)];
    if (!value)
        return std::nullopt;
    const Value top = std::ranges::max(values).value_or(0);
    return top > 0 ? static_cast<double>(top - *value) / top : 0;
}

/// The coach's best direction for a board, and the value of each.
struct Advice {
    /// Empty if no direction changes the board.
    std::optional<Direction> best;
    Values values{};
    /// The engine's own values.
    Values searched{};
    /// How many max nodes the search visited.
    std::int64_t nodes = 0;
    Judgement judgement = Judgement::Sound;
    /// If there is one, the best direction is the one with the best chance.
    std::optional<Solution> solution{};
    /// Whether the search and the solver, which keeps the walls still, disagree on a direction.
    std::array<bool, 4> isDisputed{};
    /// Whether the values are those of perfect play to the end of the game.
    bool isSolvedWhole = false;
    /// Whether they are estimates that Coach::makeExact() may replace.
    bool awaitsSolution = false;

    std::optional<Value> valueOf(Direction direction) const
    {
        return values[static_cast<std::size_t>(direction)];
    }

    std::optional<double> exactChanceOf(Direction direction) const
    {
        return solution ? solution->chances[static_cast<std::size_t>(direction)] : std::nullopt;
    }

    /// Whether a direction's value can be relied on. That of a sure loss always can, unless the
    /// position was lost anyway.
    bool isJudged(Direction direction) const
    {
        if (judgement == Judgement::Unsure)
            return valueOf(direction) == 0;
        return judgement == Judgement::Sound && !isDisputed[static_cast<std::size_t>(direction)];
    }

    /// Whether only one direction changes the board.
    bool isForced() const { return std::ranges::count(values, std::optional<Value>()) == 3; }

    Value topValue() const { return std::ranges::max(values).value_or(0); }

    std::optional<double> lossOf(Direction direction) const
    {
        return twenty48::lossOf(values, direction);
    }

    bool operator==(const Advice&) const = default;
};

/// A limit on the search. It is in nodes and not in time, so that answers are reproducible.
struct Budget {
    /// With 0, the coach uses the static value of each afterstate.
    std::int64_t nodes = 0;
    /// Turns off root pruning, so that every direction gets an equally deep value.
    bool comparesAll = false;
    /// Lets a coach that is playing turn to the exact solver when it is in trouble.
    bool solvesEndgames = false;
};

} // namespace twenty48
