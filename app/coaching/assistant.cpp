#include "app/coaching/assistant.h"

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
    return board.rows() > 5 ? Level::Fast : Level::Strong;
}

} // namespace

Assistant::Assistant(Session& session, Settings& settings)
    : m_session(session), m_settings(settings), m_speed(settings.autoplaySpeed())
{
    const auto stopForPlayer = [this] {
        if (!m_session.isCoachMoving())
            stop();
    };
    for (const auto signal : {&Session::moved, &Session::undone})
        connect(&session, signal, this, stopForPlayer);
    connect(&session, &Session::gameReplaced, this, stopForPlayer);
    connect(&session, &Session::blocked, this, &Assistant::stopAutoplay);

    connect(&m_coach, &AsyncCoach::answered, this, &Assistant::takeAnswer);
    connect(&m_coach, &AsyncCoach::refined, this, &Assistant::takeRefinement);
    connect(&m_coach, &AsyncCoach::failed, this, [this](const QString& message) {
        stop();
        m_session.library().notify(message);
    });
    m_pace.setSingleShot(true);
    m_pace.setTimerType(Qt::PreciseTimer);
    connect(&m_pace, &QTimer::timeout, this, &Assistant::playWhenReady);
}

Hint Assistant::explainedHint() const
{
    const Game& game = m_session.game();
    return explain(m_hint.value_or(Advice()), game.board(), game.setup().rules);
}

void Assistant::setSpeed(AutoplaySpeed speed, Settings::Keep keep)
{
    if (std::exchange(m_speed, speed) == speed)
        return;
    m_settings.setAutoplaySpeed(speed, keep);
    emit speedChanged();
    if (m_pace.isActive())
        m_pace.start(
            std::min(m_pace.remainingTimeAsDuration(), paces.at(static_cast<std::size_t>(speed))));
}

void Assistant::changeSpeed(int steps)
{
    setSpeed(static_cast<AutoplaySpeed>(
        std::clamp(static_cast<int>(m_speed) + steps, 0, static_cast<int>(AutoplaySpeed::Max))));
}

void Assistant::requestHint()
{
    const Game& game = m_session.game();
    if (m_hint) {
        emit hintGiven();
    } else if (game.status() == Status::Playing && m_task != Task::Hint) {
        setTask(Task::Hint);
        m_coach.ask(game.board(), game.setup().rules, hintBudget);
    }
}

void Assistant::toggleAutoplay()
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

void Assistant::stopAutoplay()
{
    if (isAutoplaying())
        stop();
}

void Assistant::stop()
{
    setTask(Task::None);
    if (std::exchange(m_hint, std::nullopt))
        emit hintChanged();
}

void Assistant::setTask(Task task)
{
    if (task == m_task)
        return;
    m_coach.cancel();
    m_pace.stop();
    m_nextMove.reset();
    if (std::exchange(m_task, task) == Task::Autoplay || isAutoplaying())
        emit autoplayingChanged();
}

void Assistant::takeAnswer(const Advice& advice)
{
    if (isAutoplaying()) {
        m_nextMove = advice.best;
        playWhenReady();
        return;
    }
    if (!m_session.noteHint()) {
        stop();
        return;
    }
    m_hint = advice;
    emit hintChanged();
    emit hintGiven();
}

void Assistant::takeRefinement(const Advice& advice)
{
    setTask(Task::None);
    if (std::exchange(m_hint, advice) == advice)
        return;
    emit hintChanged();
    emit hintGiven();
}

void Assistant::askForMove()
{
    const Game& game = m_session.game();
    if (game.status() != Status::Playing || m_session.isFull()) {
        stop();
    } else if (game.moveCount() >= coachMoveLimit) {
        stop();
        m_session.library().notify(
            tr("Autoplay stops at a million moves. The game is yours to go on with."));
    } else {
        m_coach.ask(game.board(), game.setup().rules, budgetOf(autoplayLevel(game.board())));
    }
}

void Assistant::playWhenReady()
{
    if (!m_nextMove || m_pace.isActive())
        return;
    const Direction direction = *m_nextMove;
    m_nextMove.reset();
    if (!std::exchange(m_hasNotedAutoplay, true))
        m_session.noteAutoplay();
    // noteAutoplay() may load moves that were made elsewhere, which stops autoplay.
    if (!isAutoplaying())
        return;
    if (const auto pace = paces.at(static_cast<std::size_t>(m_speed)); pace > 0ms)
        m_pace.start(pace);
    m_session.playForCoach(direction);
    if (isAutoplaying())
        askForMove();
}

} // namespace twenty48
