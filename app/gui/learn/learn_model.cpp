#include "app/gui/learn/learn_model.h"

#include "app/gui/review/habit_row.h"
#include "app/messages/course_wording.h"
#include "app/messages/reason_wording.h"
#include "core/learning/trend.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

void LearnModel::componentComplete()
{
    onLanguageChange(this, &LearnModel::changed);
    connect(m_tutor, &Tutor::changed, this, [this] {
        if (m_isInView)
            reload();
    });
    connect(&m_session->library(), &Library::scanned, this, [this](const Scan& scan) {
        if (std::exchange(m_awaitsScan, false))
            m_tutor->catchUp(scan, m_session->name());
    });
}

QVariantList LearnModel::lessons() const
{
    QVariantList lessons;
    for (const Lesson lesson : allLessons) {
        lessons << QVariantMap{{u"title"_s, CourseWording::title(lesson)},
                               {u"summary"_s, CourseWording::summary(lesson)},
                               {u"isDone"_s, isSolved(lessonNames.of(lesson))}};
    }
    return lessons;
}

QVariantList LearnModel::endgames() const
{
    QVariantList endgames;
    for (const EndgameStart& start : endgameStarts) {
        endgames << QVariantMap{{u"title"_s, CourseWording::title(start)},
                                {u"summary"_s, CourseWording::summary(start)},
                                {u"isDone"_s, isSolved(start.name)}};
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
    if (m_awaitsScan)
        return tr("Loading…");
    if (m_tutor->gamesLeft() > 0)
        return tr("Reviewing %n game(s)…", nullptr, m_tutor->gamesLeft());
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

QVariantList LearnModel::habits() const
{
    QVariantList habits;
    for (const auto [habit, count] : commonestHabitsOf(m_recent)) {
        const QString frequency =
            tr("In %1 of your last %n game(s).", nullptr, static_cast<int>(m_recent.size()))
                .arg(count);
        habits << rowOf(habit, joinSentences({frequency, ReasonWording::remedy(habit)}));
    }
    return habits;
}

void LearnModel::setInView(bool isInView)
{
    m_isInView = m_awaitsScan = isInView;
    m_tutor->stopCatchingUp();
    if (isInView)
        m_session->library().startScan();
}

void LearnModel::reload()
{
    const LearningLog& log = m_tutor->log();
    m_recent = log.recentGames(Tutor::recentGameCount);
    m_solvedCount = log.solvedDrillCount();
    m_unsolvedCount = log.unsolvedDrillCount();
    emit changed();
}

} // namespace twenty48
