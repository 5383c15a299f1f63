#pragma once

#include "app/cli/key_decoder.h"
#include "app/session/session.h"

namespace twenty48 {

/// Plays a session from standard input until it ends or the player quits.
class TerminalGame {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    explicit TerminalGame(Session& session);

    /// Draws the game after every key.
    void playInteractively();
    /// Draws nothing and asks nothing. Warnings go to standard error.
    void playFromPipe();

private:
    /// Calls `onKey` for each key, and `onIdle` whenever it has run out of them.
    void readKeys(const std::function<void(const Key&)>& onKey,
                  const std::function<void()>& onIdle);
    /// Returns a message for the player, if the key did nothing.
    QString apply(const Key& key);
    QString saveWarning() const;
    QStringList screen(const QStringList& messages) const;

    Session& m_session;
};

} // namespace twenty48
