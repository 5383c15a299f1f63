#include "app/gui/learn/learn_model.h"

#include "app/messages/course_wording.h"
#include "app/messages/reason_wording.h"
#include "core/learning/trend.h"

namespace twenty48 {

void LearnModel::componentComplete()
{
    onLanguageChange(this, &LearnModel::changed);
    connect(&m_session->library(), &Library::scanned, this, [this](const Scan& scan) {
        if (!m_isInView || m_backlog)
            return;
        m_backlog.emplace(m_session->library(), scan, m_session->name());
        connect(&*m_backlog, &BacklogReviewer::gamesLeftChanged, this, &LearnModel::reload);
        reload();
    });
}

QList<ExerciseRow> LearnModel::lessons() const
{
    QList<ExerciseRow> lessons;
    for (const Lesson lesson : allLessons) {
        lessons << ExerciseRow{CourseWording::title(lesson), CourseWording::summary(lesson),
                               isSolved(lessonNames.of(lesson))};
    }
    return lessons;
}

QList<ExerciseRow> LearnModel::endgames() const
{
    QList<ExerciseRow> endgames;
    for (const EndgameStart& start : endgameStarts) {
        endgames << ExerciseRow{CourseWording::title(start), CourseWording::summary(start),
                                isSolved(start.name)};
    }
    return endgames;
}

QString LearnModel::drillsSummary() const
{
    if (hasDrills())
        return tr("%1 to solve, %2 solved").arg(m_unsolvedCount).arg(m_solvedCount);
    return m_solvedCount > 0 ? tr("All solved") : tr("They appear here after you have played");
}

QList<int> LearnModel::accuracies() const
{
    QList<int> accuracies;
    for (const ReviewedGame& game : m_recent)
        accuracies << game.accuracy;
    return accuracies;
}

QString LearnModel::trend() const
{
    if (!m_backlog)
        return tr("Loading…");
    if (m_backlog->gamesLeft() > 0)
        return tr("Reviewing %n game(s)…", nullptr, m_backlog->gamesLeft());
    if (m_recent.empty())
        return tr("Finish a game to see your accuracy and habits.");
    const Trend trend = trendOf(m_recent);
    if (!trend.earlier)
        return tr("Your accuracy is %1%.").arg(trend.lately);
    const QString text = trend.lately > *trend.earlier ? tr("Your accuracy is up from %2% to %1%.")
                         : trend.lately < *trend.earlier
                             ? tr("Your accuracy is down from %2% to %1%.")
                             : QString();
    return text.isEmpty() ? tr("Your accuracy is steady at %1%.").arg(trend.lately)
                          : text.arg(trend.lately).arg(*trend.earlier);
}

QList<HabitRow> LearnModel::habits() const
{
    QList<HabitRow> habits;
    for (const auto [habit, count] : commonestHabitsOf(m_recent)) {
        const QString frequency =
            tr("In %1 of your last %n game(s).", nullptr, static_cast<int>(m_recent.size()))
                .arg(count);
        habits << HabitRow::of(habit, joinSentences({frequency, ReasonWording::remedy(habit)}));
    }
    return habits;
}

void LearnModel::setInView(bool isInView)
{
    m_isInView = isInView;
    m_backlog.reset();
    if (isInView) {
        m_session->library().startScan();
        reload();
    }
}

void LearnModel::reload()
{
    const LearningLog& log = m_session->library().learningLog();
    m_recent = log.recentGames(BacklogReviewer::recentGameCount);
    m_solvedCount = log.solvedDrillCount();
    m_unsolvedCount = log.unsolvedDrillCount();
    emit changed();
}

} // namespace twenty48
