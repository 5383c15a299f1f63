#pragma once

#include <cstdint>

namespace twenty48 {

/// How many more moves a game can be expected to last, in small parts of a move. Each move counts a
/// little less than the one before, so a game that cannot be lost is worth `horizon` moves.
/// A whole number, so that a search gives the same answer on every processor.
using Worth = std::int32_t;

inline constexpr int horizon = 4096;
inline constexpr Worth oneMove = 1024;
inline constexpr Worth fullWorth = horizon * oneMove;

/// A network's weights add up to this for the full worth.
inline constexpr int fullWeight = 16'384;

/// The worth of a board from which a move leads to one that is worth `after`.
constexpr Worth withOneMoreMove(Worth after)
{
    return after + oneMove - after / horizon;
}

constexpr double inMoves(Worth worth)
{
    return static_cast<double>(worth) / oneMove;
}

} // namespace twenty48
