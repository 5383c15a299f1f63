#pragma once

#include "app/gui/review/review_model.h"
#include "app/gui/shell/narrator.h"
#include "app/gui/shell/page_model.h"
#include "app/session/library.h"
#include "core/learning/course.h"

namespace twenty48 {

/// A run of boards on which the player looks for a good move: the key moments of a review, drills
/// from past mistakes, or a lesson.
class PuzzleModel : public twenty48::BoardModel, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Library* library MEMBER m_library REQUIRED FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator MEMBER m_narrator REQUIRED FINAL)
    // With neither of these two, it takes the player's drills.
    /// Its key moments, from the replay's own on. It must have some.
    Q_PROPERTY(twenty48::ReviewModel* review MEMBER m_review FINAL)
    Q_PROPERTY(int lesson MEMBER m_firstLesson FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    /// From 0.
    Q_PROPERTY(int index READ puzzleIndex NOTIFY changed FINAL)
    Q_PROPERTY(int count READ count NOTIFY changed FINAL)
    Q_PROPERTY(bool solved READ isSolved NOTIFY changed FINAL)
    Q_PROPERTY(QString task READ task NOTIFY changed FINAL)
    /// These two answer the latest try, and are empty before the first.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)
    Q_PROPERTY(QString feedback READ feedback NOTIFY changed FINAL)
    /// Of the button that calls next().
    Q_PROPERTY(QString nextTitle READ nextTitle NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> markedCells READ markedCells NOTIFY changed FINAL)
    /// These two are a Direction, or -1 if there is none to draw.
    Q_PROPERTY(int wrongDirection READ wrongDirection NOTIFY changed FINAL)
    Q_PROPERTY(int answerDirection READ answerDirection NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QString title() const;
    int puzzleIndex() const { return m_index; }
    int count() const { return static_cast<int>(m_puzzles.size()); }
    bool isSolved() const { return m_tried && puzzle().accepts(*m_tried); }
    QString task() const;
    QString verdict() const;
    QString feedback() const;
    QString nextTitle() const;
    QList<int> markedCells() const;
    int wrongDirection() const;
    int answerDirection() const;

    Q_INVOKABLE void tryMove(twenty48::QmlDirection::Value move);
    Q_INVOKABLE void showAnswer();
    /// Returns false after the last.
    Q_INVOKABLE bool next();

signals:
    void changed();
    /// There is no drill left to solve.
    void failed();

private:
    const Puzzle& puzzle() const { return m_puzzles[m_index]; }
    bool hasNextLesson() const { return m_lesson && m_lesson != allLessons.back(); }
    void openKeyMoments();
    void openDrills();
    void openLesson(int lesson);
    void open(std::vector<Puzzle> puzzles, std::optional<Lesson> lesson, std::vector<int> numbers);
    void show(int index);
    void noteFirstAttempt(bool isSolved);

    Library* m_library = nullptr;
    Narrator* m_narrator = nullptr;
    ReviewModel* m_review = nullptr;
    int m_firstLesson = -1;
    std::vector<Puzzle> m_puzzles{Puzzle()};
    std::optional<Lesson> m_lesson;
    /// Of the moves, for key moments.
    std::vector<int> m_numbers;
    int m_index = 0;
    int m_solvedCount = 0;
    std::optional<Direction> m_tried;
    bool m_showsAnswer = false;
};

} // namespace twenty48
