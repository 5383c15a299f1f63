#pragma once

#include "app/session/game_request.h"
#include "app/session/play_clock.h"
#include "app/storage/game_store.h"

#include <QObject>

#include <functional>

namespace twenty48 {

class Profile;
class Settings;

/// What a game would lose by becoming assisted.
enum class Stake : std::uint8_t { Nothing, Record, DailyResult };

Stake stakeOf(const Journal& journal);

/// The game in progress. Every front end changes it through this class alone, and each change is
/// saved before any signal tells of it.
class Session : public QObject {
    Q_OBJECT

public:
    /// Throws OpenElsewhere.
    explicit Session(Profile& profile, const Launch& launch = {});
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    const Game& game() const { return journal().game(); }
    const Journal& journal() const { return m_store.current()->journal(); }
    GameSummary summary() const { return m_store.current()->summary(); }
    GameStore& store() { return m_store; }
    const GameStore& store() const { return m_store; }

    /// For this game's size and rules, with this game included.
    Bests bests() const;
    /// What the player knows as Best: undos and hints count for it, autoplay and practice do not.
    Peak playerBest() const;
    /// Says which record the game has just ended on; empty if none.
    QString describeBrokenRecords() const;
    /// Whether the game has the size and rules that the settings now name.
    bool matchesSettings() const;

    /// Whether the game is too long to take another move.
    bool isFull() const;

    // If the game's file has gained moves elsewhere, each of these shows them and does no more.
    /// Does nothing unless the game's status is Playing.
    void play(Direction direction);
    bool undo();
    bool redo();
    void keepGoing();
    void endAtWin();

    /// Both mark the game as assisted. A hint must not be shown unless this returns true.
    bool noteHint();
    void noteAutoplay();
    /// As play(), but nobody is asked at 2048.
    void playForCoach(Direction direction);
    /// True while the signals tell of a move by playForCoach().
    bool isCoachMoving() const { return m_isCoachMoving; }

    /// The game that they replace stays in the history, unless it has no moves.
    void startNewGame(const GameRequest& request = {});
    /// The game that the current one replaced, for the first few moves; otherwise empty.
    const QString& leftGame() const { return m_leftGame; }

    /// Whether it is a daily challenge whose result is still open. A retry shows the tiles to come.
    static bool isSettledByRetry(const Journal& original);

    // These throw CommandError, and the game in progress is then untouched.
    /// An assisted game that goes on from the first `moveCount` moves of `original`. `name` is
    /// the original's, if that is not the game in progress.
    void retry(const Journal& original, int moveCount, const QString& name = {});
    /// Today's challenge: its unfinished attempt, or else a new one.
    void playDaily(const DailyResults& results);
    void resume(const QString& name);
    void remove(const QString& name, std::optional<std::int64_t> sizeSeen = {});
    /// Returns false if the player had the game already; it then opens where they left it.
    bool open(Journal imported);
    /// The same, but the game in progress stays on the board.
    bool addToHistory(Journal imported);
    /// Returns how many games were new. The first of them takes the place of an untouched board.
    int restore(const Backup& backup);

    /// Whether the player is at the board. Leaving pauses the clock and syncs the save.
    void setActive(bool isActive);
    /// The time played up to this moment. It runs from the first move to the last.
    std::int64_t clockMs() const;
    bool isClockRunning() const;

    /// Says what is not being saved, and why. Empty if all is well.
    QString saveWarning() const;

    /// Something that went wrong, for the player to read. Each notice is taken once.
    void notify(const QString& text);
    QStringList takeNotices() { return std::exchange(m_notices, {}); }

signals:
    void gameReplaced();
    void moved(const twenty48::Turn& turn);
    void undone(const twenty48::Turn& turn);
    void blocked(twenty48::Direction direction);
    /// Follows any change to the game, after the signal that tells which.
    void changed();
    void noticed();
    void activeChanged();
    void saveWarningChanged();

private:
    Journal& writableJournal() { return m_store.current()->journal(); }
    void start(const GameSetup& setup);
    /// Runs `replace`, which makes another game the current one, and tells of it.
    void replaceGame(const std::function<void()>& replace);
    void resumeAtLaunch();
    bool isUnderWay() const;
    std::uint32_t lapMs() const;
    void keepLap();
    bool isReadyForEntry();
    bool note(bool (Journal::*entry)(std::uint32_t));
    void announceReplacement();
    bool announce(const std::optional<Turn>& turn, void (Session::*signal)(const Turn&));
    void commit();

    const Settings& m_settings;
    qint64 m_journalLimit;
    GameStore m_store;
    PlayClock m_clock;
    QStringList m_notices;
    bool m_isCoachMoving = false;
    QString m_leftGame;
    int m_movesSinceLeaving = 0;
};

} // namespace twenty48
