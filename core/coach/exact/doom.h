#pragma once

#include "core/rules/rules.h"

namespace twenty48 {

/// Whether the game is proved to end within a dozen moves, whatever is played and whatever tiles
/// come.
bool isDoomed(const Board& board, const Rules& rules);

/// The chance that the tiles which follow a slide leave no move.
double chanceOfEnding(const Board& afterstate, const Rules& rules);

} // namespace twenty48
