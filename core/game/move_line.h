#pragma once

#include "core/game/summary.h"

#include <span>

namespace twenty48 {

/// The directions of a game's own moves, three to a character, up to move 96,000. With it, the
/// moves that a deleted game shares with a copy can still be counted once.
std::string packLine(const Game& game);

/// How many moves these copies of a game hold between them. Each must have its `line`.
int distinctMoves(std::span<const GameSummary* const> copies);

} // namespace twenty48
