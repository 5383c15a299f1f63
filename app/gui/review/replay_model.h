#pragma once

#include "app/coaching/game_reviewer.h"
#include "app/gui/board/board_model.h"
#include "app/gui/board/board_picture.h"

#include <QElapsedTimer>
#include <QTimer>

namespace twenty48 {

/// A cursor on the game under review. It shows the board after `position` moves, and what the coach
/// makes of the move that came next.
class ReplayModel : public twenty48::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(int position READ position NOTIFY changed FINAL)
    Q_PROPERTY(int length READ length NOTIFY changed FINAL)
    Q_PROPERTY(double score READ score NOTIFY changed FINAL)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed FINAL)
    /// Whether the game has times, and so can be played at its own pace.
    Q_PROPERTY(bool isTimed READ isTimed NOTIFY changed FINAL)
    Q_PROPERTY(bool atOwnPace READ isAtOwnPace WRITE setAtOwnPace NOTIFY changed FINAL)
    /// The game's clock at this position, and at its end.
    Q_PROPERTY(QString clock READ clock NOTIFY changed FINAL)
    Q_PROPERTY(bool canPlayOn READ canPlayOn NOTIFY changed FINAL)
    Q_PROPERTY(QString heading READ heading NOTIFY changed FINAL)
    Q_PROPERTY(QString explanation READ explanation NOTIFY changed FINAL)
    /// The tiles that a flagged move's fault is about.
    Q_PROPERTY(QList<int> markedCells READ markedCells NOTIFY changed FINAL)
    /// The board after the move, with no new tile, and where those tiles are on it.
    Q_PROPERTY(twenty48::BoardPicture outcome READ outcome NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> outcomeMarks READ outcomeMarks NOTIFY changed FINAL)
    Q_PROPERTY(QString outcomeTitle READ outcomeTitle NOTIFY changed FINAL)
    /// These two are a Direction, or -1 if there is none to draw.
    Q_PROPERTY(int playedDirection READ playedDirection NOTIFY changed FINAL)
    Q_PROPERTY(int betterDirection READ betterDirection NOTIFY changed FINAL)
    /// Whether the next move needlessly ended the game, which makes it a blunder whatever its
    /// value.
    Q_PROPERTY(bool nextWasFatal READ nextWasFatal NOTIFY changed FINAL)

public:
    explicit ReplayModel(const GameReviewer& reviewer);

    /// With no animation, and no word from the narrator.
    void jumpTo(int position);

    int position() const { return m_position; }
    int length() const { return m_reviewer.review().moveCount(); }
    double score() const { return static_cast<double>(m_score); }
    bool isPlaying() const { return m_playTimer.isActive(); }
    bool isTimed() const { return timeline().isKnown() && timeline().timeOf(length()) > 0; }
    bool isAtOwnPace() const { return m_prefersOwnPace && isTimed(); }
    void setAtOwnPace(bool isAtOwnPace);
    QString clock() const;
    bool canPlayOn() const { return canMove(shownBoard()); }
    QString heading() const;
    QString explanation() const;
    QList<int> markedCells() const;
    BoardPicture outcome() const;
    QList<int> outcomeMarks() const;
    QString outcomeTitle() const;
    int playedDirection() const;
    int betterDirection() const;
    bool nextWasFatal() const { return nextMove().value_or(MoveReview()).wasFatal; }

    /// All of these pause the replay.
    Q_INVOKABLE void goTo(int position);
    Q_INVOKABLE void step(int moves) { goTo(m_position + moves); }
    /// To the next flagged move for 1, or the one before for -1; else to that end of the game.
    Q_INVOKABLE void skip(int direction);
    Q_INVOKABLE void pause();
    Q_INVOKABLE void togglePlaying();

signals:
    void changed();
    void cursorMoved(int from);
    /// The cursor has come to rest where the player sent it.
    void arrived();

private:
    const Game& game() const { return m_reviewer.journal().game(); }
    const Timeline& timeline() const { return m_reviewer.journal().timeline(); }
    std::optional<MoveReview> nextMove() const { return m_reviewer.review().move(m_position + 1); }
    std::optional<Reason> nextReason() const;
    void moveCursor(int position);
    void playOneMove();
    void startPlaying();
    void awaitNextMove();

    const GameReviewer& m_reviewer;
    int m_position = 0;
    Score m_score = 0;
    QTimer m_playTimer;
    bool m_prefersOwnPace = false;
    /// Every move is timed from the start of playing, so that delays do not add up.
    QElapsedTimer m_playing;
    std::int64_t m_clockAtStart = 0;
};

} // namespace twenty48
