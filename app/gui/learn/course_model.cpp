#include "app/gui/learn/course_model.h"

#include "app/messages/course_wording.h"

#include <QDateTime>

namespace twenty48 {

void CourseModel::componentComplete()
{
    onLanguageChange(this, &CourseModel::reload);
    reload();
}

void CourseModel::reload()
{
    const LearningLog& log = m_library->learningLog();
    m_chapters.clear();
    m_steps.clear();
    m_nextStep = m_nextChapter = -1;
    for (const CourseStep& step : courseSteps()) {
        const auto place = static_cast<int>(m_steps.size());
        if (step.kind == CourseStep::Kind::Lesson && step.chapter) {
            m_chapters << ChapterRow{
                CourseWording::title(*step.chapter), CourseWording::summary(*step.chapter),
                targetOf(*step.chapter).value(),
                BoardPicture::of(allMissions()[courseSteps().at(place + 1).index].start()), place};
        } else if (step.kind == CourseStep::Kind::Endgame && step.index == 0) {
            m_chapters << ChapterRow{tr("Endgames for experts"), tr("With exact chances"), 0,
                                     BoardPicture::of(endgameStarts.front().board()), place};
        }
        const bool isDone = log.isSolved(step.name);
        m_steps << StepRow{CourseWording::title(step), isDone};
        ++m_chapters.last().stepCount;
        m_chapters.last().doneCount += isDone;
        if (!isDone && m_nextStep < 0) {
            m_nextStep = place;
            m_nextChapter = static_cast<int>(m_chapters.size()) - 1;
        }
    }
    m_puzzlesToday = log.puzzlesTriedSince(QDate::currentDate().startOfDay().toMSecsSinceEpoch());
    emit changed();
}

} // namespace twenty48
