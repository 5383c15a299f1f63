#include "app/coaching/coaching.h"

#include "app/session/session.h"
#include "core/coach/level.h"
#include "core/coach/self_play.h"

using namespace std::chrono_literals;

namespace twenty48 {
namespace {

/// From one move to the next, by AutoplaySpeed.
constexpr std::array paces{500ms, 125ms, 25ms, 0ms};

Level autoplayLevel(const Board& board)
{
    // There is no danger on a large board to think about.
    return board.size() > 5 ? Level::Fast : Level::Strong;
}

} // namespace

Coaching::Coaching(Session& session, Settings& settings)
    : m_session(session), m_settings(settings), m_speed(settings.autoplaySpeed())
{
    const auto stopForPlayer = [this] {
        if (!m_session.isCoachMoving())
            stop();
    };
    for (const auto signal : {&Session::moved, &Session::undone})
        connect(&session, signal, this, stopForPlayer);
    connect(&session, &Session::gameReplaced, this, stopForPlayer);
    connect(&session, &Session::blocked, this, &Coaching::stopAutoplay);

    connect(&m_coach, &CoachThread::answered, this, &Coaching::takeAnswer);
    connect(&m_coach, &CoachThread::failed, this, [this](const QString& message) {
        stop();
        m_session.notify(message);
    });
    m_pace.setSingleShot(true);
    m_pace.setTimerType(Qt::PreciseTimer);
    connect(&m_pace, &QTimer::timeout, this, &Coaching::playWhenReady);
}

void Coaching::setSpeed(AutoplaySpeed speed, Settings::Keep keep)
{
    if (std::exchange(m_speed, speed) == speed)
        return;
    m_settings.setAutoplaySpeed(speed, keep);
    emit speedChanged();
    if (m_pace.isActive())
        m_pace.start(
            std::min(m_pace.remainingTimeAsDuration(), paces.at(static_cast<std::size_t>(speed))));
}

void Coaching::changeSpeed(int steps)
{
    setSpeed(static_cast<AutoplaySpeed>(
        std::clamp(static_cast<int>(m_speed) + steps, 0, static_cast<int>(AutoplaySpeed::Max))));
}

void Coaching::requestHint()
{
    const Game& game = m_session.game();
    if (m_hint) {
        emit hintGiven();
    } else if (game.status() == Status::Playing && m_task != Task::Hint) {
        setTask(Task::Hint);
        m_coach.ask(game.board(), game.setup().rules, hintBudget);
    }
}

void Coaching::toggleAutoplay()
{
    const bool wasAutoplaying = isAutoplaying();
    stop();
    if (wasAutoplaying)
        return;
    m_session.keepGoing();
    if (m_session.game().status() != Status::Playing)
        return;
    m_hasNotedAutoplay = false;
    setTask(Task::Autoplay);
    askForMove();
}

void Coaching::stopAutoplay()
{
    if (isAutoplaying())
        stop();
}

void Coaching::stop()
{
    setTask(Task::None);
    if (std::exchange(m_hint, std::nullopt))
        emit hintChanged();
}

void Coaching::setTask(Task task)
{
    if (task == m_task)
        return;
    m_coach.cancel();
    m_pace.stop();
    m_nextMove.reset();
    if (std::exchange(m_task, task) == Task::Autoplay || isAutoplaying())
        emit autoplayingChanged();
}

void Coaching::takeAnswer(const Advice& advice)
{
    if (isAutoplaying()) {
        m_nextMove = advice.best;
        playWhenReady();
        return;
    }
    setTask(Task::None);
    if (!m_session.noteHint())
        return;
    m_hint = advice;
    emit hintChanged();
    emit hintGiven();
}

void Coaching::askForMove()
{
    const Game& game = m_session.game();
    if (game.status() != Status::Playing || m_session.isFull()) {
        stop();
    } else if (game.moveCount() >= coachMoveLimit) {
        stop();
        m_session.notify(tr("Autoplay stops at a million moves. The game is yours to go on with."));
    } else {
        m_coach.ask(game.board(), game.setup().rules, budgetOf(autoplayLevel(game.board())));
    }
}

void Coaching::playWhenReady()
{
    if (!m_nextMove || m_pace.isActive())
        return;
    const Direction direction = *m_nextMove;
    m_nextMove.reset();
    if (!std::exchange(m_hasNotedAutoplay, true))
        m_session.noteAutoplay();
    // Noting it may have shown that the game has moved on elsewhere.
    if (!isAutoplaying())
        return;
    if (const auto pace = paces.at(static_cast<std::size_t>(m_speed)); pace > 0ms)
        m_pace.start(pace);
    m_session.playForCoach(direction);
    if (isAutoplaying())
        askForMove();
}

} // namespace twenty48
