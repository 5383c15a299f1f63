#pragma once

#include "core/rules/rules.h"

#include <algorithm>

namespace twenty48 {

/// How much a move on this board can matter, from 0 to 1: fully once the board is crowded or holds
/// large tiles. On an open board of small tiles any move can be put right, and most of the
/// difference that a network sees between them is its own error.
inline double criticalityOf(const Board& board, const Rules& rules)
{
    const double crowding = 3.0 * rules.spawnCount / (board.emptyCount() + 1);
    // 512 on 4×4, and 32768 on 5×5.
    const auto largeSum = static_cast<double>(Score{1} << (board.cellCount() * 2 / 3 - 1));
    return std::min(1.0, std::max(crowding * crowding * crowding,
                                  static_cast<double>(board.tileSum()) / largeSum));
}

} // namespace twenty48
