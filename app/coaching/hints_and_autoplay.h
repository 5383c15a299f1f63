#pragma once

#include "app/coaching/hint_giver.h"
#include "app/settings/settings.h"

#include <QTimer>

namespace twenty48 {

/// For the game in progress. Each ends the other, and whatever the player does ends both.
class HintsAndAutoplay : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool autoplaying READ isAutoplaying NOTIFY autoplayingChanged FINAL)
    Q_PROPERTY(QStringList speedTitles READ speedTitles NOTIFY retranslated FINAL)

public:
    HintsAndAutoplay(Session& session, Settings& settings);

    const HintGiver& hints() const { return m_hints; }
    bool isAutoplaying() const { return m_isAutoplaying; }
    /// Whether a hint, its exact answer or a move is on its way.
    bool isBusy() const { return m_isAutoplaying || m_hints.isBusy(); }
    /// By AutoplaySpeed.
    static QStringList speedTitles();

    /// Up for a positive number of steps, and never past either end.
    Q_INVOKABLE void changeSpeed(int steps);
    /// These two do nothing once the game is over.
    Q_INVOKABLE void requestHint();
    Q_INVOKABLE void toggleAutoplay();
    Q_INVOKABLE void stopAutoplay();
    /// Stops autoplay and takes the hint away.
    Q_INVOKABLE void stop();

signals:
    void autoplayingChanged();
    void retranslated();

private:
    std::chrono::milliseconds pace() const;
    void askForMove();
    void playWhenReady();

    Session& m_session;
    Settings& m_settings;
    bool m_isAutoplaying = false;
    bool m_hasNotedAutoplay = false;
    /// Chosen, and waiting for m_pace.
    std::optional<Direction> m_nextMove;
    QTimer m_pace;
    CoachService m_coach;
    HintGiver m_hints{m_session, m_coach};
};

} // namespace twenty48
