#pragma once

#include "app/gui/models/review_model.h"
#include "core/learning/course.h"

namespace twenty48 {

/// A run of boards on which the player looks for a good move: the key moments of a review, drills
/// from past mistakes, or a lesson.
class PuzzleModel : public twenty48::BoardModel {
    Q_OBJECT
    TWENTY48_PAGE_MODEL(PuzzleModel)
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
    explicit PuzzleModel(Services& services);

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

    /// From the replay's own on. The review must have some.
    Q_INVOKABLE void openKeyMoments(twenty48::ReviewModel* review);
    /// Returns false if none is left to solve.
    Q_INVOKABLE bool openDrills();
    Q_INVOKABLE void openLesson(int lesson);

    Q_INVOKABLE void tryMove(twenty48::QmlDirection::Value move);
    Q_INVOKABLE void showAnswer();
    /// Returns false after the last.
    Q_INVOKABLE bool next();

signals:
    void changed();

private:
    const Puzzle& puzzle() const { return m_puzzles[m_index]; }
    bool hasNextLesson() const { return m_lesson && m_lesson != allLessons.back(); }
    void open(std::vector<Puzzle> puzzles, std::optional<Lesson> lesson, std::vector<int> numbers);
    void show(int index);
    void noteFirstAttempt(bool isSolved);

    Tutor& m_tutor;
    Narrator& m_narrator;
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
