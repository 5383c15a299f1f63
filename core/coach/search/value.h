#pragma once

#include <cstdint>

namespace twenty48 {

/// The expected number of moves that a game will still last, in fixed point. Each move is
/// discounted by 1/`horizon`, so a game that cannot be lost has a value of `horizon` moves. It is
/// an integer so that a search gives the same answer on every processor.
using Value = std::int32_t;

inline constexpr int horizon = 4096;
inline constexpr Value oneMove = 1024;
inline constexpr Value fullValue = horizon * oneMove;

/// A network's weights add up to this for the full value.
inline constexpr int fullWeight = 16'384;

/// The value of a board whose best afterstate has the value `after`.
constexpr Value withOneMoreMove(Value after)
{
    return after + oneMove - after / horizon;
}

constexpr double inMoves(Value value)
{
    return static_cast<double>(value) / oneMove;
}

} // namespace twenty48
