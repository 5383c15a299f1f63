#pragma once

#include "core/game/game.h"

#include <QString>

namespace twenty48::test {

/// A classic game as 2048Verse would write it, with `timeBits` in every record.
QString verseReplayOf(const Game& game, int timeBits = 0);

/// The three characters for a 2048Verse record.
QString verseRecord(int bits);

/// The coach's game, in which `randomShare` percent of the moves are random ones instead.
Game coachedGame(const GameSetup& setup, int mostMoves, int randomShare = 0,
                 std::int64_t nodes = 0);

} // namespace twenty48::test
