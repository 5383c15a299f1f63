#pragma once

#include <cstdint>

namespace twenty48 {

/// A board's prospects in fixed point: the number of moves that the game is expected to last, each
/// discounted by one part in the evaluator's horizon, as a share of a game that cannot be lost. It
/// is an integer so that a search gives the same answer on every processor.
using Value = std::int32_t;

inline constexpr Value fullValue = 1 << 28;

/// How far an evaluator looks ahead: a power of two of moves.
struct Horizon {
    int bits = 12;

    constexpr int moves() const { return 1 << bits; }
    constexpr Value oneMove() const { return fullValue >> bits; }
    /// The value of a board whose best afterstate has the value `after`.
    constexpr Value withOneMoreMove(Value after) const
    {
        return after + oneMove() - (after >> bits);
    }

    bool operator==(const Horizon&) const = default;
};

} // namespace twenty48
