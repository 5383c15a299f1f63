#pragma once

#include "app/session/game_request.h"
#include "core/game/game.h"

#include <QObject>

namespace twenty48 {

class Settings;

/// The game in progress. Every front end changes it through this class alone.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Settings& settings, const GameRequest& firstGame = {});

    const Game& game() const { return m_game; }
    /// Whether a new game would throw away something that could still be played.
    bool hasProgress() const;
    /// Whether the game has the size and rules that the settings now name.
    bool matchesSettings() const;

    void startNewGame(const GameRequest& request = {});
    /// Does nothing unless the game's status is Playing.
    void play(Direction direction);
    void keepGoing();

signals:
    void gameReplaced();
    void moved(const twenty48::Turn& turn);
    void blocked(twenty48::Direction direction);
    /// Follows any change to the game, after the signal that tells which.
    void changed();

private:
    GameSetup setupFor(const GameRequest& request) const;
    bool isUntouched() const;
    void applyAfterWinSetting();

    const Settings& m_settings;
    Game m_game;
};

} // namespace twenty48
