#pragma once

#include "app/session/game_request.h"
#include "app/session/library.h"

#include <QObject>

#include <functional>

namespace twenty48 {

class Settings;

/// The game in progress. Every front end changes it through this class alone, and each change is
/// saved before any signal tells of it.
class Session : public QObject {
    Q_OBJECT

public:
    /// What makes a game assisted. In Qt 6.4, an enum that QML passes must be as large as an int.
    enum class Assistance { None, Hint, Autoplay, DifferentMove, DailyRetry, SeenTiles };
    Q_ENUM(Assistance)
    enum class Cost { Nothing, CleanBest, BestTimes, Best, DailyResult };
    Q_ENUM(Cost)

    explicit Session(Library& library, const Launch& launch = {});
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    const Game& game() const { return journal().game(); }
    const Journal& journal() const { return m_store.current()->journal(); }
    GameSummary summary() const { return m_store.current()->summary(); }
    /// As the history knows it.
    const QString& name() const { return m_store.current()->name(); }
    Library& library() const { return m_library; }

    /// Whether it is the player's and unassisted.
    bool canSetRecords() const { return !game().isAssisted() && !journal().header().isImported; }
    bool countsForBest() const { return game().isPlayersOwn() && !journal().header().isImported; }
    /// Whether it can still change the result of its daily challenge.
    bool isOpenDaily() const;
    Assistance assistanceOf(Direction direction) const;
    /// What the player should agree to lose first. It is nothing unless a record that they know
    /// is at stake, and they want to be asked.
    Q_INVOKABLE twenty48::Session::Cost costOf(twenty48::Session::Assistance assistance) const;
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

    /// Marks the game as assisted.
    void noteAutoplay();
    /// The coach has advised on a board, so every game that stands on it is assisted from now on.
    /// The advice must not be shown unless this returns true.
    bool noteAdvice(const Board& board);
    /// Whether that would change no game.
    bool isAdviceFreeOn(const Board& board) const;
    bool standsOn(const Board& board) const { return board == game().board() && !game().isOver(); }
    /// As play(), but the game goes on past 2048 without the question.
    void playForCoach(Direction direction);
    /// True while the signals tell of a move by playForCoach().
    bool isCoachMoving() const { return m_isCoachMoving; }

    /// The game that it replaces stays in the history, unless it has no moves.
    void startNewGame(const GameRequest& request = {});
    /// The game that the current one replaced, for the first few moves; otherwise empty.
    QString leftGame() const;
    /// The unfinished game to go back to from a daily challenge: the one left last or, after a
    /// restart, the newest. Empty if there is none.
    QString gameBehindDaily() const;

    // These throw CommandError, and the game in progress is then untouched.
    /// An assisted game that goes on from the first `moveCount` moves of `original`. If that is an
    /// attempt at a daily challenge, the day's result becomes final.
    void retry(const Journal& original, int moveCount);
    /// That day's challenge: its unfinished attempt, or else a new one, which is only practice if
    /// the day has a result.
    void playDaily(Day day);
    void resume(const QString& name);
    void remove(const QString& name, std::optional<std::int64_t> sizeSeen = {});
    /// If the player had the game already, it opens where they left it.
    Opened open(const Journal& offered);
    /// Whether the launch asked for no game, and found the last one over.
    bool wasOverAtLaunch() const { return m_wasOverAtLaunch; }
    const Opened& openedAtLaunch() const { return m_openedAtLaunch; }
    /// Lets the game that was in progress in a restored backup take the place of an untouched
    /// board.
    void resumeRestored(const ImportReport& report);

    /// Whether the player is at the board. Leaving pauses the clock and syncs the save.
    void setActive(bool isActive);
    /// The time played up to this moment. It runs from the first move to the last. In a game that
    /// has only been opened it waits, because looking at a game must not change it.
    std::int64_t clockMs() const;
    bool isClockRunning() const;

signals:
    void gameReplaced();
    void moved(const twenty48::Turn& turn);
    void undone(const twenty48::Turn& turn);
    void blocked(twenty48::Direction direction);
    /// Follows any change to the game, after the signal that tells which.
    void changed();
    void activeChanged();

private:
    Journal& writableJournal() { return m_store.current()->journal(); }
    void start(const GameSetup& setup);
    /// Runs `replace`, which makes another game the current one, and tells of it.
    void replaceGame(const std::function<void()>& replace);
    void resumeAtLaunch();
    void findGameLeftBeforeLaunch();
    /// Whether the player has finished another game like this one, and has a Best to be proud of.
    bool hasBestToDefend() const;
    bool isUnderWay() const;
    Lap lap() const;
    Lap lapOfMove() const;
    void keepLap();
    bool isReadyForEntry();
    bool note(bool (Journal::*entry)(Lap));
    void announceReplacement();
    bool announce(const std::optional<Turn>& turn, void (Session::*signal)(const Turn&));
    /// Ends the lap, and saves.
    void commit();
    /// First answers the question at 2048, if the settings do.
    void save();
    void settleDaily();
    void markOtherGamesOnThisBoard();
    bool leadsToSeenTiles(Direction direction) const;

    Library& m_library;
    GameStore& m_store;
    const Settings& m_settings;
    qint64 m_journalLimit;
    std::function<std::uint64_t()> m_randomNumber;
    PlayClock m_clock;
    Opened m_openedAtLaunch;
    bool m_wasOverAtLaunch = false;
    bool m_isOnlyOpened = true;
    bool m_isCoachMoving = false;
    /// The games that have been left in this run, the latest first.
    QStringList m_leftGames;
    int m_movesSinceLeaving = 0;
};

} // namespace twenty48
