#pragma once

#include "core/rules/rules.h"

#include <functional>

namespace twenty48 {

/// Whether the game is proved to end within a dozen moves, whatever is played and whatever tiles
/// come.
bool isForcedLoss(const Board& board, const Rules& rules);

/// The chance that the tiles which follow a slide leave no move, at once or after up to
/// `furtherMoves` that are played to avoid it.
double chanceOfEnding(const Board& afterstate, const Rules& rules, int furtherMoves = 0);

/// How many further moves count as soon. Each new tile multiplies the lines to be searched.
constexpr int movesCountedAsSoon(const Rules& rules)
{
    return 4 / rules.spawnCount;
}

inline double chanceOfEndingSoon(const Board& afterstate, const Rules& rules)
{
    return chanceOfEnding(afterstate, rules, movesCountedAsSoon(rules));
}

/// Whether one such chance is enough above another to speak of.
constexpr bool isNotablyRiskier(double chance, double other)
{
    return chance >= other + 0.02;
}

/// The chance of something after a slide, from its chance on each board that new tiles can make.
double chanceAfterSpawns(const Board& afterstate, const Rules& rules,
                         const std::function<double(const Board&)>& chanceOn);

} // namespace twenty48
