#include "app/gui/game/game_model.h"

#include "app/base/command_error.h"
#include "app/messages/wording.h"
#include "app/session/profile.h"

namespace twenty48 {

GameModel::GameModel(Session& session) : m_session(session)
{
    showNewGame();
    onLanguageChange(this, &GameModel::changed);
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

int GameModel::highestCell() const
{
    const Tile highest = game().board().highestTile();
    Cell cell = 0;
    while (game().board()[cell] != highest)
        ++cell;
    return cell;
}

QString GameModel::stateTitle() const
{
    return Wording::statusTitle(game().status());
}

QString GameModel::timePlayed() const
{
    const Timeline& timeline = m_session.journal().timeline();
    return game().isOver() && timeline.isKnown() ? Wording::duration(timeline.playedMs())
                                                 : QString();
}

QString GameModel::title() const
{
    return Wording::gameTitle(m_session.summary());
}

void GameModel::move(QmlDirection::Value direction)
{
    m_session.play(static_cast<Direction>(direction));
}

Session::Assistance GameModel::assistanceOf(QmlDirection::Value direction) const
{
    return m_session.assistanceOf(static_cast<Direction>(direction));
}

void GameModel::goBack()
{
    try {
        if (canGoBack())
            m_session.resume(m_session.leftGame());
    } catch (const CommandError& error) {
        m_session.library().notify(error.message());
    }
}

void GameModel::showNewGame()
{
    m_catchUpTimer.stop();
    // Decided once a game, because the page keeps room for its tip and must not shift in play.
    m_isFirstGame = std::ranges::all_of(
        m_session.library().records().holders(),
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
    if (m_session.isCoachMoving() &&
        m_session.library().profile().settings().autoplaySpeed() >= AutoplaySpeed::Fast) {
        if (!m_catchUpTimer.isActive())
            m_catchUpTimer.start();
        return;
    }
    m_catchUpTimer.stop();
    showTurn(turn);
    if (m_session.isCoachMoving())
        return;
    const std::vector<Tile> made = turn.mergedTiles();
    emit played(made.empty() ? 0 : made.front().value());
}

void GameModel::followUndo(const Turn& turn)
{
    m_catchUpTimer.stop();
    showUndo(turn);
}

} // namespace twenty48
