#include "app/coaching/coached_game.h"

#include "app/messages/hint_wording.h"
#include "app/messages/reason_wording.h"
#include "app/messages/review_wording.h"
#include "app/session/session.h"
#include "app/settings/settings.h"
#include "app/settings/translator.h"

namespace twenty48 {

CoachedGame::CoachedGame(Session& session, const Settings& settings)
    : m_session(session), m_settings(settings)
{
    connect(&session, &Session::moved, this, &CoachedGame::watch);
    connect(&session, &Session::undone, this, &CoachedGame::release);
    connect(&session, &Session::gameReplaced, this, [this] {
        m_watch = {};
        release();
    });
    connect(&settings, &Settings::changed, this, [this] {
        if (!m_settings.coachesGames())
            release();
    });
    connect(&m_coach, &CoachService::reviewed, this, [this](const MoveReview& move) {
        m_move = move;
        m_isStopped = m_watch.stopsAt(move, m_request.turn.before);
        if (m_isStopped)
            emit changed();
    });
    connect(&m_coach, &CoachService::failed, &session.library(), &Library::notify);
    onLanguageChange(this, &CoachedGame::changed);
}

QString CoachedGame::grade() const
{
    return m_isStopped ? HintWording::name(m_move.grade()) : QString();
}

QString CoachedGame::reason() const
{
    return m_isStopped ? ReviewWording::fault(fault(), m_move.loss()) : QString();
}

QList<int> CoachedGame::markedCells() const
{
    const Cells cells = m_isStopped ? cellsAfter(fault(), m_request.turn) : Cells();
    return {cells.begin(), cells.end()};
}

void CoachedGame::playOn()
{
    if (m_isStopped)
        m_watch.playOn();
    release();
}

void CoachedGame::watch(const Turn& turn)
{
    release();
    // The day's challenge is played alone, a redone move has been seen, and a win needs no advice.
    const Game& game = m_session.game();
    if (!m_settings.coachesGames() || m_session.isCoachMoving() || m_session.isOpenDaily() ||
        game.canRedo() || game.status() == Status::Won || game.status() == Status::Ended)
        return;
    m_request = {turn, game.setup().rules};
    m_coach.ask(m_request);
}

void CoachedGame::release()
{
    m_coach.cancel();
    if (std::exchange(m_isStopped, false))
        emit changed();
}

Reason CoachedGame::fault() const
{
    return reasonsAgainst(m_move.played, m_move.best, m_request.turn.before, m_request.rules)
        .front();
}

} // namespace twenty48
