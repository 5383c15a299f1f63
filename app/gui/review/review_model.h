#pragma once

#include "app/gui/board/board_picture.h"
#include "app/gui/items/row.h"
#include "app/gui/review/habit_row.h"
#include "app/gui/review/replay_model.h"
#include "app/gui/shell/narrator.h"
#include "app/gui/shell/notices.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"
#include "core/review/story.h"

namespace twenty48 {

struct GradeRow {
    Q_GADGET
    QML_VALUE_TYPE(gradeRow)

public:
    TWENTY48_FIELD(QString, title)
    TWENTY48_FIELD(int, count)
};

struct MilestoneRow {
    Q_GADGET
    QML_VALUE_TYPE(milestoneRow)

public:
    TWENTY48_FIELD(int, tile)
    /// Of the replay, just after it was made.
    TWENTY48_FIELD(int, position)
};

/// What ReplayModel has at that position.
struct CostlyMove {
    Q_GADGET
    QML_VALUE_TYPE(costlyMove)

public:
    TWENTY48_FIELD(int, position)
    TWENTY48_FIELD(QString, heading)
    TWENTY48_FIELD(QString, explanation)
    TWENTY48_FIELD(twenty48::BoardPicture, board)
    TWENTY48_FIELD(int, playedDirection)
    TWENTY48_FIELD(int, betterDirection)
};

/// The review of a whole game, as it fills in.
class ReviewModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(twenty48::Notices* notices MEMBER m_notices REQUIRED FINAL)
    /// Null for a review that must not talk over the game.
    Q_PROPERTY(twenty48::Narrator* narrator MEMBER m_narrator REQUIRED FINAL)
    Q_PROPERTY(twenty48::ReplayModel* replay READ replay CONSTANT FINAL)
    /// Empty for the game in progress.
    Q_PROPERTY(QString gameName MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed FINAL)
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed FINAL)
    /// From 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY changed FINAL)
    /// The verdict, or how far the review has come.
    Q_PROPERTY(QString summary READ summary NOTIFY changed FINAL)
    Q_PROPERTY(QString caveat READ caveat NOTIFY changed FINAL)
    /// Empty while no move is known.
    Q_PROPERTY(QString accuracy READ accuracy NOTIFY changed FINAL)
    /// The replay's position at the key move of each.
    Q_PROPERTY(QList<int> turningPoints READ turningPoints NOTIFY storyChanged FINAL)
    /// These two tell of the turning point that the replay is at, and name no better move.
    Q_PROPERTY(QString storyHeading READ storyHeading NOTIFY pointChanged FINAL)
    Q_PROPERTY(QString storyText READ storyText NOTIFY pointChanged FINAL)
    /// Whether any of them has a flagged move.
    Q_PROPERTY(bool hasKeyMoments READ hasKeyMoments NOTIFY storyChanged FINAL)
    /// The last few largest tiles that the game made, the smallest first.
    Q_PROPERTY(QList<twenty48::MilestoneRow> milestones READ milestones NOTIFY storyChanged FINAL)
    Q_PROPERTY(QList<twenty48::HabitRow> habits READ habits NOTIFY storyChanged FINAL)
    /// Of the flagged grades, the mildest first.
    Q_PROPERTY(QList<twenty48::GradeRow> grades READ grades NOTIFY changed FINAL)
    /// The worst first.
    Q_PROPERTY(QList<twenty48::CostlyMove> costliestMoves READ costliestMoves NOTIFY
                   costliestMovesChanged FINAL)
    /// Whether trying again would settle the result of a daily challenge.
    Q_PROPERTY(bool retrySettlesDaily READ retrySettlesDaily NOTIFY changed FINAL)
    Q_PROPERTY(int mostCostlyMoves READ mostCostlyMoves CONSTANT FINAL)

public:
    void componentComplete() override;

    const Review& review() const { return m_reviewer.review(); }
    const Game& game() const { return m_reviewer.journal().game(); }
    ReplayModel* replay() { return &m_replay; }
    bool isRunning() const { return m_reviewer.isRunning(); }
    bool isComplete() const { return review().isComplete(); }
    double progress() const;
    QString summary() const;
    QString caveat() const;
    QString accuracy() const;
    QList<int> turningPoints() const;
    QString storyHeading() const;
    QString storyText() const;
    bool hasKeyMoments() const;
    QList<MilestoneRow> milestones() const { return m_milestones; }
    QList<HabitRow> habits() const;
    QList<GradeRow> grades() const;
    QList<CostlyMove> costliestMoves() const;
    bool retrySettlesDaily() const;
    static int mostCostlyMoves() { return Review::mostCostlyMoves; }

    /// Has every property read again.
    void refresh();

    /// The story keeps the replay on a turning point, and names no better move.
    Q_INVOKABLE void tellStory(bool tellsStory);
    /// Stops the review, or resumes it.
    Q_INVOKABLE void toggleRunning();
    /// From the replay's position. Returns whether that game has begun.
    Q_INVOKABLE bool tryAgain();

signals:
    void changed();
    void costliestMovesChanged();
    void storyChanged();
    void pointChanged();
    /// The game cannot be read, and a notice says why.
    void failed();

private:
    void showProgress();
    void findMilestones();
    const TurningPoint* shownPoint() const;
    void goToTurningPoint();
    QString comment() const;

    Session* m_session = nullptr;
    QString m_name;
    Notices* m_notices = nullptr;
    Narrator* m_narrator = nullptr;
    GameReviewer m_reviewer;
    ReplayModel m_replay{m_reviewer};
    std::vector<int> m_costliest;
    std::vector<TurningPoint> m_turningPoints;
    QList<MilestoneRow> m_milestones;
    std::vector<HabitCount> m_habits;
    bool m_tellsStory = true;
};

} // namespace twenty48
