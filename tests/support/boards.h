#pragma once

#include "core/game/game.h"

#include <QString>

namespace twenty48 {
class Journal;
class Session;
} // namespace twenty48

namespace twenty48::test {

/// A position that the test knows to be valid.
Board board(const QString& position);
QString text(const Board& board);

/// A board whose top row is given, such as "2,2,4,0", and which is otherwise empty.
Board topRow(const QString& row);

/// Crowded or sparse, with few enough kinds of tile that many merge; some reach 2^26.
Board randomBoard(Random& random, Shape shape);
inline Board randomBoard(Random& random, int size)
{
    return randomBoard(random, Shape::square(size));
}

/// One of the eight rotations and reflections.
Board turned(const Board& board, int symmetry);

Rules preset(const QString& name);
Game gameFrom(const QString& position, const QString& presetName = QStringLiteral("classic"));

/// Makes `count` moves in a fixed round of directions, or as many as the game allows. On 4×4, about
/// one game in a thousand ends within 40 of them, so a test that needs over 20 must set a seed.
void playMoves(Session& session, int count);

/// Puts a game on the board as the player's own.
void openAsOwn(Session& session, const Journal& journal);

/// Left makes 2048, and fills the board so that nothing can move.
inline const QString winAndLose =
    QStringLiteral("1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256");
/// Left makes 2048 with room to spare, and then Up makes another.
inline const QString aboutToWin = QStringLiteral("1024,1024,0,0/0,0,0,0/4,1024,8,16/16,1024,32,64");
/// Left fills the board so that nothing can move.
inline const QString aboutToLose =
    QStringLiteral("0,32,8,16/8,16,32,64/16,32,64,128/32,64,128,256");
/// Eight large tiles in a corner. Perfect play makes another 128 beside the first 81.18% of the
/// time.
inline const QString perimeterEndgame =
    QStringLiteral("16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2");
/// There are moves left, but none saves it.
inline const QString doomed =
    QStringLiteral("65536,32768,16384,8192/512,1024,2048,4096/256,128,64,32/0,4,8,16");

} // namespace twenty48::test
