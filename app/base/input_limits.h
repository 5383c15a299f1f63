#pragma once

#include <QtGlobal>

/// How much of each input is taken. docs/command-line.md lists them for players.
namespace twenty48::limits {

inline constexpr qint64 kilobyte = 1024;
inline constexpr qint64 megabyte = 1024 * kilobyte;

inline constexpr qint64 gameFile = 256 * megabyte;
/// Play stops here, so that the game's export still opens.
inline constexpr qint64 journal = gameFile - megabyte;
/// The first release let a game grow without limit, and its games must still open.
inline constexpr qint64 savedGame = 1024 * megabyte;
/// A game, a list or a damaged file within a backup.
inline constexpr qint64 backupPart = 2 * savedGame;
/// Its journal is up to seven times as large.
inline constexpr qint64 replay = 32 * megabyte;
inline constexpr qint64 network = 32 * megabyte;
inline constexpr qint64 checkpoint = 256 * megabyte;
inline constexpr qint64 summaries = 256 * megabyte;
/// Of the learning log, about 100,000 reviewed games; of the ledger, far more than a lifetime's.
inline constexpr qint64 log = 100 * megabyte;
inline constexpr qint64 settings = megabyte;
/// A saved review, of about 800,000 moves.
inline constexpr qint64 review = 16 * megabyte;

/// Characters in a position, or in a line for `slide`.
inline constexpr qint64 position = 65'536;
/// Unknown keys from a pipe.
inline constexpr int unknownKeys = 65'536;
/// Rows in the game's own file chooser.
inline constexpr int listedFiles = 5000;

} // namespace twenty48::limits
