#include "app/gui/shell/narrator.h"

#include "app/coaching/coached_game.h"
#include "app/coaching/hints_and_autoplay.h"
#include "app/messages/hint_wording.h"
#include "app/messages/wording.h"
#include "app/session/session.h"
#include "app/settings/translator.h"

namespace twenty48 {
namespace {

QString listed(const QStringList& items)
{
    //: Between the items of a spoken list.
    return items.join(Narrator::tr(", "));
}

QString newTile(const Board& board, Cell cell, Tile tile)
{
    return Narrator::tr("New %1 at row %2, column %3.")
        .arg(tile.value())
        .arg(cell / board.columns() + 1)
        .arg(cell % board.columns() + 1);
}

QString moved(Direction direction)
{
    const std::array texts{Narrator::tr("Left."), Narrator::tr("Right."), Narrator::tr("Up."),
                           Narrator::tr("Down.")};
    return texts.at(static_cast<std::size_t>(direction));
}

QString blocked(Direction direction)
{
    const std::array texts{Narrator::tr("Can't move left."), Narrator::tr("Can't move right."),
                           Narrator::tr("Can't move up."), Narrator::tr("Can't move down.")};
    return texts.at(static_cast<std::size_t>(direction));
}

} // namespace

Narrator::Narrator(const Session& session, const HintsAndAutoplay& coach,
                   const CoachedGame& coachedGame)
    : m_session(session), m_wasAsking(session.game().status() == Status::Won)
{
    connect(&session, &Session::moved, this, [this](const Turn& turn) {
        // Speech could not keep up with the coach.
        if (!m_session.isCoachMoving())
            tell(describe(turn));
    });
    connect(&coach, &HintsAndAutoplay::autoplayingChanged, this,
            [this, &coach] { tellOfAutoplay(coach.isAutoplaying()); });
    connect(&coach.hints(), &HintGiver::given, this,
            [this](const Hint& hint) { say(HintWording::summary(hint)); });
    connect(&coachedGame, &CoachedGame::changed, this, [this, &coachedGame] {
        if (coachedGame.isStopped())
            say(tr("%1. %2 Take it back, or play on.")
                    .arg(coachedGame.grade(), coachedGame.reason()));
    });
    onLanguageChange(this, &Narrator::withdrawn);
    connect(&session, &Session::blocked, this,
            [this](Direction direction) { tell({blocked(direction)}); });
    connect(&session, &Session::undone, this,
            [this] { tell({tr("Move %1 undone.").arg(m_session.game().moveCount() + 1)}); });
    connect(&session, &Session::gameReplaced, this, [this] {
        m_wasAsking = false;
        readBoard();
    });
    // The answer to the question at 2048 may be what ends the game.
    connect(&session, &Session::changed, this, [this] {
        if (m_wasAsking && m_session.game().isOver())
            tell({});
        m_wasAsking = m_session.game().status() == Status::Won;
    });
}

void Narrator::readBoard()
{
    const Game& game = m_session.game();
    QStringList sentences = describeRows(game.board());
    if (!game.isOver())
        sentences << tr("Score %1.").arg(game.score());
    tell(sentences);
}

void Narrator::readRow(int row)
{
    if (row >= 0 && row < m_session.game().board().rows())
        emit said(describeRow(m_session.game().board(), row));
}

void Narrator::read(const BoardModel* model)
{
    emit said(describeRows(model->shownBoard()).join(u' '));
}

void Narrator::readCell(const Board& board, Cell cell)
{
    emit said(tr("Row %1, column %2: %3.")
                  .arg(cell / board.columns() + 1)
                  .arg(cell % board.columns() + 1)
                  .arg(board[cell].isEmpty() ? tr("empty") : QString::number(board[cell].value())));
}

void Narrator::tellOfHint(const Hint& hint)
{
    QStringList sentences{HintWording::summary(hint)};
    for (const QString& comparison : HintWording::ranking(hint.advice).mid(1))
        sentences << tr("%1.").arg(comparison);
    emit said(sentences.join(u' '));
}

void Narrator::tellOfTurn(const Turn& turn, const QString& comment)
{
    emit said((describe(turn) << comment).join(u' '));
}

void Narrator::tellOfBlocked(Direction direction)
{
    emit said(blocked(direction));
}

void Narrator::tellOfBoards(const QList<std::pair<QString, Board>>& titledBoards)
{
    QStringList sentences;
    for (const auto& [title, board] : titledBoards)
        sentences << title << describeRows(board);
    emit said(sentences.join(u' '));
}

void Narrator::tell(QStringList sentences)
{
    const Game& game = m_session.game();
    if (game.status() == Status::Stuck)
        sentences << tr("Game over.");
    else if (game.status() != Status::Playing)
        sentences << Wording::statusTitle(game.status());
    if (game.isOver())
        sentences << tr("Score %1.").arg(game.score());
    emit said(sentences.join(u' '));
}

void Narrator::tellOfAutoplay(bool isAutoplaying)
{
    const Game& game = m_session.game();
    if (isAutoplaying)
        tell({tr("The coach is playing. Make a move to take over.")});
    else if (game.isOver())
        tell({});
    else
        tell({tr("Autoplay stopped."), tr("Score %1.").arg(game.score())});
}

QString Narrator::describeRow(const Board& board, int index)
{
    QStringList cells;
    bool isEmpty = true;
    for (int column = 0; column < board.columns(); ++column) {
        const Tile tile = board[board.cellAt(index, column)];
        cells << (tile.isEmpty() ? tr("empty") : QString::number(tile.value()));
        isEmpty = isEmpty && tile.isEmpty();
    }
    return tr("Row %1: %2.").arg(index + 1).arg(isEmpty ? tr("all empty") : listed(cells));
}

QStringList Narrator::describeRows(const Board& board)
{
    QStringList sentences;
    for (int index = 0; index < board.rows(); ++index)
        sentences << describeRow(board, index);
    return sentences;
}

QStringList Narrator::describe(const Turn& turn)
{
    QStringList sentences{moved(turn.move.direction)};
    QStringList merged;
    for (const Tile tile : turn.mergedTiles())
        merged << QString::number(tile.value());
    if (!merged.isEmpty())
        sentences << tr("Made %1.").arg(listed(merged));
    for (const Spawn spawn : turn.move.spawns)
        sentences << newTile(turn.before, spawn.cell, spawn.tile);
    return sentences;
}

} // namespace twenty48
