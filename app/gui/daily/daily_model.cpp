#include "app/gui/daily/daily_model.h"

#include "app/base/calendar.h"
#include "app/messages/wording.h"

#include <QLocale>

using namespace std::chrono_literals;

namespace twenty48 {

void DailyModel::componentComplete()
{
    onLanguageChange(this, &DailyModel::changed);
    connect(&m_session->library(), &Library::scanned, this, &DailyModel::show);
    m_dateTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_dateTimer, &QTimer::timeout, this, &DailyModel::followDate);
    followDate();
    m_session->library().startScan();
}

QString DailyModel::date() const
{
    return QLocale().toString(dateOf(m_today), tr("dddd d MMMM"));
}

QString DailyModel::goal() const
{
    return Wording::describe(dailyGoal(m_today));
}

QString DailyModel::tomorrowsGoal() const
{
    return Wording::describe(dailyGoal(m_today + 1));
}

QList<DayRow> DailyModel::week() const
{
    QList<DayRow> week;
    for (Day day = m_today - 6; day <= m_today; ++day) {
        const int weekday = dateOf(day).dayOfWeek();
        const QString name = QLocale().dayName(weekday);
        const Peak peak = resultOf(day);
        const QString played = isGoalMetOn(day) ? tr("%1: score %2, best tile %3, goal reached")
                                                : tr("%1: score %2, best tile %3");
        week << DayRow{
            QLocale().dayName(weekday, QLocale::NarrowFormat), peak.tile.value(), isGoalMetOn(day),
            m_results.resultOf(day) ? played.arg(name).arg(peak.score).arg(peak.tile.value())
                                    : tr("%1: not played").arg(name)};
    }
    return week;
}

bool DailyModel::play()
{
    return m_notices->attempt([this] { m_session->playDaily(today()); });
}

bool DailyModel::goBack()
{
    return m_notices->attempt([this] { m_session->resume(m_otherGame); });
}

void DailyModel::followDate()
{
    // Timers stand still while a device sleeps, so one long wait could miss midnight.
    const std::chrono::milliseconds sinceMidnight(QTime::currentTime().msecsSinceStartOfDay());
    m_dateTimer.start(std::min<std::chrono::milliseconds>(24h - sinceMidnight, 30s));
    const Day day = today();
    if (std::exchange(m_today, day) != day)
        emit changed();
}

void DailyModel::show(const Scan& scan)
{
    m_results = scan.dailies;
    m_otherGame = m_session->gameBehindDaily();
    m_isLoading = false;
    emit changed();
}

} // namespace twenty48
