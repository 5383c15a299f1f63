#pragma once

#include "core/notation/journal.h"

#include <QString>

namespace twenty48::test {

/// A classic game as 2048Verse would write it, with `timeBits` in every record.
QString verseReplayOf(const Game& game, int timeBits = 0);

/// The three characters for a 2048Verse record.
QString verseRecord(int bits);

/// The same in the old format, with its shape.
QString oldVerseReplayOf(const Game& game);

/// With wide moves on boards of more than 16 cells.
QByteArray rpl1Of(const Journal& journal);
/// Puts the mark before the content, and the checksum after it.
QByteArray sealedRpl1(const QByteArray& content);

/// A classic game of random moves, which take up to two seconds each.
Journal timedGame(Shape shape, Seed seed, int mostMoves);

/// The coach's game, in which `randomShare` percent of the moves are random ones instead.
Game coachedGame(const GameSetup& setup, int mostMoves, int randomShare = 0,
                 std::int64_t nodes = 0);

} // namespace twenty48::test
