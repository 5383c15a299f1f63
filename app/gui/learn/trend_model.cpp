#include "app/gui/learn/trend_model.h"

#include "app/messages/reason_wording.h"
#include "core/learning/trend.h"

namespace twenty48 {

void TrendModel::componentComplete()
{
    onLanguageChange(this, &TrendModel::changed);
    connect(&m_session->library(), &Library::scanned, this, [this](const Scan& scan) {
        if (!m_isInView || m_backlog)
            return;
        m_backlog.emplace(m_session->library(), scan, m_session->name());
        connect(&*m_backlog, &BacklogReviewer::gamesLeftChanged, this, &TrendModel::reload);
        reload();
    });
}

QList<int> TrendModel::accuracies() const
{
    QList<int> accuracies;
    for (const ReviewedGame& game : m_recent)
        accuracies << game.accuracy;
    return accuracies;
}

QString TrendModel::trend() const
{
    if (!m_backlog)
        return tr("Loading…");
    if (m_backlog->gamesLeft() > 0)
        return tr("Reviewing %n game(s)…", nullptr, m_backlog->gamesLeft());
    if (m_recent.empty())
        return tr("Finish a game to see your accuracy and habits.");
    const Trend trend = trendOf(m_recent);
    if (trend.earlier.value_or(trend.lately) == trend.lately)
        return tr("Your accuracy is %1%.").arg(trend.lately);
    return tr("Your accuracy has gone from %2% to %1%.")
        .arg(trend.lately)
        .arg(trend.earlier.value_or(0));
}

QList<HabitRow> TrendModel::habits() const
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

void TrendModel::setInView(bool isInView)
{
    m_isInView = isInView;
    m_backlog.reset();
    if (isInView) {
        m_session->library().startScan();
        reload();
    }
}

void TrendModel::reload()
{
    const LearningLog& log = m_session->library().learningLog();
    m_recent = log.recentGames(BacklogReviewer::recentGameCount);

    emit changed();
}

} // namespace twenty48
