#pragma once

#include "app/gui/board/board_picture.h"
#include "app/gui/shell/page_model.h"
#include "app/session/library.h"

namespace twenty48 {

struct StepRow {
    Q_GADGET
    QML_VALUE_TYPE(stepRow)

public:
    TWENTY48_FIELD(QString, title)
    TWENTY48_FIELD(bool, isDone)
};

/// A chapter, or the endgames.
struct ChapterRow {
    Q_GADGET
    QML_VALUE_TYPE(chapterRow)

public:
    TWENTY48_FIELD(QString, title)
    TWENTY48_FIELD(QString, summary)
    /// That it leads to, or 0.
    TWENTY48_FIELD(int, tile)
    TWENTY48_FIELD(twenty48::BoardPicture, board)
    TWENTY48_FIELD(int, firstStep)
    TWENTY48_FIELD(int, stepCount)
    TWENTY48_FIELD(int, doneCount)
};

/// How far the player has come in the course, and with today's puzzles.
class CourseModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Library* library MEMBER m_library REQUIRED FINAL)
    Q_PROPERTY(QList<twenty48::ChapterRow> chapters READ chapters NOTIFY changed FINAL)
    Q_PROPERTY(QList<twenty48::StepRow> steps READ steps NOTIFY changed FINAL)
    /// The first that is not done, or -1; and the chapter that it is in.
    Q_PROPERTY(int nextStep MEMBER m_nextStep NOTIFY changed FINAL)
    Q_PROPERTY(int nextChapter MEMBER m_nextChapter NOTIFY changed FINAL)
    Q_PROPERTY(int puzzlesToday MEMBER m_puzzlesToday NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QList<ChapterRow> chapters() const { return m_chapters; }
    QList<StepRow> steps() const { return m_steps; }

    Q_INVOKABLE void reload();

signals:
    void changed();

private:
    Library* m_library = nullptr;
    QList<ChapterRow> m_chapters;
    QList<StepRow> m_steps;
    int m_nextStep = -1;
    int m_nextChapter = -1;
    int m_puzzlesToday = 0;
};

} // namespace twenty48
