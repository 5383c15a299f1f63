#include "tests/support/boards.h"

#include "app/session/session.h"
#include "core/coach/boards/symmetry.h"
#include "core/notation/position.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace twenty48::test {

Board board(const QString& position)
{
    return std::get<Board>(parsePosition(position.toStdString()));
}

QString text(const Board& board)
{
    return QString::fromStdString(formatPosition(board));
}

Board topRow(const QString& row)
{
    const qsizetype others = row.count(u',');
    return board(row + (u"/0"_s + u",0"_s.repeated(others)).repeated(others));
}

Board randomBoard(Random& random, Shape shape)
{
    const int emptyPercent = random.below(5) * 20;
    const int kinds = 2 + random.below(5);
    const int lowest = 1 + random.below(Tile::maxExponent - kinds + 1);
    Board result(shape);
    for (Cell cell = 0; cell < result.cellCount(); ++cell) {
        if (random.below(100) >= emptyPercent)
            result[cell] = Tile::fromExponent(lowest + random.below(kinds));
    }
    return result;
}

Board turned(const Board& board, int symmetry)
{
    Board result(board.shape());
    for (Cell cell = 0; cell < board.cellCount(); ++cell)
        result[turnedCell(cell, board.shape(), symmetry)] = board[cell];
    return result;
}

Rules preset(const QString& name)
{
    return presetRules(name.toStdString()).value();
}

Game gameFrom(const QString& position, const QString& presetName)
{
    return Game({.rules = preset(presetName),
                 .seed = 1,
                 .start = board(position),
                 .origin = Origin::SetUp});
}

void openAsOwn(Session& session, const Journal& journal)
{
    session.open(journal.ownedBy(true, true));
}

void playMoves(Session& session, int count)
{
    const int target = session.game().moveCount() + count;
    for (std::size_t step = 0; session.game().moveCount() < target && !session.game().isOver();
         ++step) {
        session.play(allDirections.at(step % 4));
        if (session.game().status() == Status::Won)
            session.keepGoing();
    }
}

} // namespace twenty48::test
