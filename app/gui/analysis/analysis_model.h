#pragma once

#include "app/gui/board/hint_model.h"
#include "app/gui/review/review_model.h"
#include "core/review/side_line.h"

#include <QPointer>

namespace twenty48 {

/// A board on which any move can be tried, with the coach's values for each. It stands on the line
/// of a game under review, on a side line from that, or on a position of the player's own.
class AnalysisModel : public twenty48::BoardModel, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(twenty48::Settings* settings MEMBER m_settings REQUIRED FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator MEMBER m_narrator REQUIRED FINAL)
    /// If there is one, the board follows its replay.
    Q_PROPERTY(twenty48::ReviewModel* review MEMBER m_review FINAL)

    Q_PROPERTY(twenty48::HintModel* hint READ hint CONSTANT FINAL)
    /// Whether the board is the replay's.
    Q_PROPERTY(bool inGame READ isInGame NOTIFY changed FINAL)
    /// Whether the replay, or the coach, is playing on.
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed FINAL)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed FINAL)
    /// Whether the coach is silent until askCoach(), because its advice would assist a game.
    Q_PROPERTY(bool withheld READ isWithheld NOTIFY changed FINAL)
    Q_PROPERTY(bool solved READ isSolved NOTIFY changed FINAL)
    /// These two tell of the side line.
    Q_PROPERTY(QString heading READ heading NOTIFY changed FINAL)
    Q_PROPERTY(QString comment READ comment NOTIFY changed FINAL)

public:
    void componentComplete() override;

    HintModel* hint() { return &m_hint; }
    const Rules& rules() const { return m_line.rules(); }
    bool isInGame() const { return m_startsInGame && m_line.length() == 0; }
    bool isPlaying() const { return m_coachMovesLeft > 0 || (m_review && replay().isPlaying()); }
    bool isPlayable() const
    {
        return !shownBoard().highestTile().isEmpty() && canMove(shownBoard());
    }
    bool isWithheld() const { return m_isWithheld; }
    bool isSolved() const { return m_hints && m_hints->hint().advice.solution; }
    QString heading() const;
    QString comment() const;

    /// If so, advice on that board is a hint in the game in progress.
    Q_INVOKABLE bool isGameInProgress(const twenty48::BoardModel* model) const
    {
        return m_session->standsOn(model->shownBoard());
    }

    /// Takes another model's board, and leaves the game's line unless the two are the same.
    Q_INVOKABLE void take(const twenty48::BoardModel* model);
    Q_INVOKABLE void move(twenty48::QmlDirection::Value swipe);
    /// On a side line, a step on is the coach's move.
    Q_INVOKABLE void step(int direction);
    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void pause();
    /// The coach plays on from the shown board.
    Q_INVOKABLE void playBetterLine();
    Q_INVOKABLE void returnToGame() { replay().goTo(replay().position()); }
    /// Has the narrator read the advice too.
    Q_INVOKABLE void askCoach();
    /// Starts an assisted game from the shown board.
    Q_INVOKABLE void play();

signals:
    void changed();

private:
    ReplayModel& replay() const { return *m_review->replay(); }
    void followReplay(int from);
    void startAdvice();
    void takeHint(const Hint& hint);
    void playWaitingMove();
    void playCoachMove();
    QString lastMoveComment() const;

    Session* m_session = nullptr;
    Settings* m_settings = nullptr;
    Narrator* m_narrator = nullptr;
    /// The two pages may close in either order.
    QPointer<ReviewModel> m_review;

    SideLine m_line;
    bool m_startsInGame = false;
    bool m_isWithheld = false;
    bool m_readsHint = false;
    /// A move waits for the advice that grades it. An empty one is the coach's.
    QList<std::optional<Direction>> m_waitingMoves;
    int m_coachMovesLeft = 0;
    QTimer m_coachPace;
    HintModel m_hint;
    CoachService m_coach;
    std::unique_ptr<HintGiver> m_hints;
};

} // namespace twenty48
