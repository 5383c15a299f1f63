#pragma once

#include "app/cli/terminal/key_decoder.h"
#include "app/coaching/hints_and_autoplay.h"
#include "app/session/session.h"

#include <QDeadlineTimer>

namespace twenty48 {

/// Plays a session from standard input until it ends or the player quits.
class TerminalGame {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    TerminalGame(Session& session, Settings& settings);

    /// Draws the game after every key.
    void playInteractively();
    /// Draws nothing and asks nothing. Hints and warnings go to standard error. The coach finishes
    /// what a key asks of it before the next is read, so that the same keys play the same game.
    void playFromPipe();

private:
    /// Calls `onKey` for each key, and `onIdle` whenever it has run out of them.
    void readKeys(const std::function<void(const Key&)>& onKey,
                  const std::function<void()>& onIdle);
    /// Returns a message for the player, if the key did nothing.
    QString apply(const Key& key);
    /// Lets the coach work, for as long as it is busy.
    void waitForCoach(QDeadlineTimer deadline);
    QStringList coachLines() const;
    QStringList screen(const QStringList& messages) const;

    Session& m_session;
    Settings& m_settings;
    HintsAndAutoplay m_coach;
};

} // namespace twenty48
