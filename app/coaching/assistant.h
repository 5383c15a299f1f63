#pragma once

#include "app/coaching/async_coach.h"
#include "app/settings/settings.h"
#include "core/review/reasons/reasons.h"

#include <QTimer>

namespace twenty48 {

class Session;

/// Hints and autoplay for the game in progress. Whatever the player does to the game ends both.
class Assistant : public QObject {
    Q_OBJECT

public:
    Assistant(Session& session, Settings& settings);

    /// Only ever for the board as it stands.
    const std::optional<Advice>& hint() const { return m_hint; }
    /// The same with its reason. Its advice has no best move if there is no hint.
    Hint explainedHint() const;
    bool isAutoplaying() const { return m_task == Task::Autoplay; }
    /// Whether autoplay moves too fast for each move to be shown.
    bool isFastAutoplay() const { return isAutoplaying() && m_speed >= AutoplaySpeed::Fast; }
    /// Whether a hint, its exact answer or a move is on its way.
    bool isBusy() const { return m_task != Task::None; }

    AutoplaySpeed speed() const { return m_speed; }
    void setSpeed(AutoplaySpeed speed, Settings::Keep keep = Settings::Keep::Always);
    /// Up for a positive number of steps, and never past either end.
    void changeSpeed(int steps);

    /// These two do nothing once the game is over.
    void requestHint();
    void toggleAutoplay();
    void stopAutoplay();
    /// Stops autoplay and takes the hint away.
    void stop();

signals:
    void hintChanged();
    /// Each time that one is asked for, even if it is there already, and when it is made exact.
    void hintGiven();
    void autoplayingChanged();
    void speedChanged();

private:
    enum class Task : std::uint8_t { None, Hint, Autoplay };

    void setTask(Task task);
    void takeAnswer(const Advice& advice);
    void takeRefinement(const Advice& advice);
    void askForMove();
    void playWhenReady();

    Session& m_session;
    Settings& m_settings;
    AutoplaySpeed m_speed;
    Task m_task = Task::None;
    std::optional<Advice> m_hint;
    /// Chosen, and waiting for m_pace.
    std::optional<Direction> m_nextMove;
    bool m_hasNotedAutoplay = false;
    QTimer m_pace;
    AsyncCoach m_coach;
};

} // namespace twenty48
