#include "app/gui/models/game_model.h"

#include "app/messages/wording.h"

namespace twenty48 {

GameModel::GameModel(Session& session) : m_session(session)
{
    showNewGame();
    connect(&session, &Session::gameReplaced, this, &GameModel::showNewGame);
    connect(&session, &Session::moved, this, &GameModel::followMove);
    connect(&session, &Session::undone, this, &GameModel::followUndo);
    connect(&session, &Session::changed, this, [this] {
        if (!m_catchUpTimer.isActive())
            emit changed();
    });
    m_catchUpTimer.setInterval(std::chrono::milliseconds(33));
    connect(&m_catchUpTimer, &QTimer::timeout, this, &GameModel::catchUp);
    connect(&session, &Session::blocked, this, [this](Direction direction) {
        emit blocked(static_cast<QmlDirection::Value>(direction));
    });
}

void GameModel::setFastAutoplay(bool isFastAutoplay)
{
    m_isFastAutoplay = isFastAutoplay;
    if (!isFastAutoplay && m_catchUpTimer.isActive())
        catchUp();
}

QString GameModel::stateTitle() const
{
    return Wording::statusTitle(game().status());
}

QString GameModel::brokenRecords() const
{
    if (!game().isOver())
        return {};
    return Wording::describe(m_session.store().records().brokenBy(m_session.summary()));
}

QString GameModel::timePlayed() const
{
    return game().isOver() ? Wording::duration(m_session.summary().playedMs) : QString();
}

QString GameModel::title() const
{
    return Wording::gameTitle(m_session.summary());
}

void GameModel::move(QmlDirection::Value direction)
{
    m_session.play(static_cast<Direction>(direction));
}

void GameModel::showNewGame()
{
    m_catchUpTimer.stop();
    // Decided once a game, because the page keeps room for its tip and must not shift in play.
    m_isFirstGame = std::ranges::all_of(
        m_session.store().records().holders(),
        [this](const GameSummary& holder) { return holder.id == m_session.journal().header().id; });
    showDealt(game().board());
}

void GameModel::catchUp()
{
    m_catchUpTimer.stop();
    showAtRest(game().board());
    emit changed();
}

void GameModel::followMove(const Turn& turn)
{
    if (m_isFastAutoplay && m_session.isCoachMoving()) {
        if (!m_catchUpTimer.isActive())
            m_catchUpTimer.start();
        return;
    }
    m_catchUpTimer.stop();
    showTurn(turn);
    if (turn.slide.board.emptyCount() > turn.before.emptyCount() && !m_session.isCoachMoving())
        emit merged();
}

void GameModel::followUndo(const Turn& turn)
{
    m_catchUpTimer.stop();
    showUndo(turn);
}

} // namespace twenty48
