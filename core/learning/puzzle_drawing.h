#pragma once

#include "core/game/summary.h"
#include "core/learning/puzzle.h"

#include <span>

namespace twenty48 {

/// The largest tile that the player usually makes on 4×4 classic, by their latest games, which come
/// first.
Tile puzzleLevelOf(std::span<const SharedSummary> games);

/// Has the coach of 4×4 classic play, with slips, until a board whose largest tile is `level` has
/// one good move and a tempting one that is clearly worse. The result is meaningless if `stop` is
/// set.
Puzzle drawPuzzle(Coach& coach, Tile level, Seed seed, const std::atomic<bool>* stop = nullptr);

} // namespace twenty48
