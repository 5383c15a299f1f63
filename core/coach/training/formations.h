#pragma once

#include "core/rules/random.h"

namespace twenty48 {

/// How large tiles spread from a corner.
enum class Formation : std::uint8_t {
    Block, ///< In order, and the first six as 2×3.
    Any    ///< As a block, a staircase or a snake, and often out of order.
};

/// A 4×4 board whose tiles of 128 and more add up to `largeSum`, with a few small ones.
Board randomFormation(Formation formation, int largeSum, Random& random);

} // namespace twenty48
