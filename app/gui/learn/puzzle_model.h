#pragma once

#include "app/coaching/coach_service.h"
#include "app/gui/review/review_model.h"
#include "app/gui/shell/narrator.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"
#include "core/learning/course.h"

namespace twenty48 {

/// A run of boards on which the player looks for a good move: the key moments of a review, a
/// lesson, or a sitting of puzzles from their own mistakes and from the coach.
class PuzzleModel : public twenty48::BoardModel, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator MEMBER m_narrator REQUIRED FINAL)
    // With neither of these two, it is a sitting.
    /// Its key moments, from the replay's own on. It must have some.
    Q_PROPERTY(twenty48::ReviewModel* review MEMBER m_review FINAL)
    /// The place of a lesson in the course.
    Q_PROPERTY(int step MEMBER m_step FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    /// From 0.
    Q_PROPERTY(int index READ puzzleIndex NOTIFY changed FINAL)
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed FINAL)
    /// False while the coach is still drawing the board.
    Q_PROPERTY(bool ready READ isReady NOTIFY changed FINAL)
    /// By the player, or by showAnswer().
    Q_PROPERTY(bool solved READ isSolved NOTIFY changed FINAL)
    Q_PROPERTY(bool wasShown MEMBER m_wasShown NOTIFY changed FINAL)
    Q_PROPERTY(QString task READ task NOTIFY changed FINAL)
    /// These two answer the latest try, and are empty before the first.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)
    Q_PROPERTY(QString feedback READ feedback NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> markedCells READ markedCells NOTIFY changed FINAL)
    /// These two are a Direction, or -1 if there is none to draw.
    Q_PROPERTY(int wrongDirection READ wrongDirection NOTIFY changed FINAL)
    Q_PROPERTY(int answerDirection READ answerDirection NOTIFY changed FINAL)

public:
    static constexpr int puzzlesInASitting = 3;

    void componentComplete() override;

    QString title() const;
    int puzzleIndex() const { return m_index; }
    bool isReady() const { return m_index < std::ssize(m_puzzles); }
    bool isSolved() const { return m_tried && puzzle().accepts(*m_tried); }
    QString task() const;
    QString verdict() const;
    QString feedback() const;
    QList<int> markedCells() const;
    int wrongDirection() const;
    int answerDirection() const;
    /// It must be ready.
    const Puzzle& puzzle() const { return m_puzzles.at(m_index); }

    Q_INVOKABLE void tryMove(twenty48::QmlDirection::Value move);
    /// Plays it, with its reason.
    Q_INVOKABLE void showAnswer();
    /// Returns false after the last.
    Q_INVOKABLE bool next();
    /// Starts a practice game with the move that has solved the board.
    Q_INVOKABLE void playOn();

signals:
    void changed();
    /// The coach could draw no board, and a notice says why.
    void failed();

private:
    std::optional<Chapter> chapter() const
    {
        return m_step < 0 ? std::nullopt : courseSteps().at(m_step).chapter;
    }
    void openKeyMoments();
    void openSitting();
    void drawNext();
    void show(int index);
    void take(Direction direction);

    Session* m_session = nullptr;
    Narrator* m_narrator = nullptr;
    ReviewModel* m_review = nullptr;
    int m_step = -1;
    std::vector<Puzzle> m_puzzles;
    int m_count = puzzlesInASitting;

    int m_index = 0;
    std::optional<Direction> m_tried;
    bool m_wasShown = false;
    PuzzleRequest m_nextDraw;
    CoachService m_coach;
};

} // namespace twenty48
