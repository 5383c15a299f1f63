#include "app/gui/today/daily_model.h"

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

void DailyModel::setDay(Day day)
{
    m_chosen = day < 0 || day == m_today ? std::nullopt : std::optional(day);
    emit changed();
}

QString DailyModel::date() const
{
    return QLocale().toString(dateOf(day()), tr("dddd d MMMM"));
}

QString DailyModel::goal() const
{
    return Wording::describe(dailyGoal(day()));
}

QList<MedalRow> DailyModel::medals() const
{
    QList<MedalRow> rows;
    for (const Medal medal : allMedals) {
        const DailyGoal goal = dailyGoal(day()).forMedal(medal);
        const QString pattern = goal.isMetBy(result()) ? tr("%1, won: %2") : tr("%1: %2");
        rows << MedalRow{goal.target.tile.isEmpty() ? Wording::score(goal.target.score)
                                                    : QString::number(goal.target.tile.value()),
                         pattern.arg(Wording::medalTitle(medal), Wording::describe(goal))};
    }
    return rows;
}

QString DailyModel::month() const
{
    return QLocale().toString(dateOf(day()), tr("MMMM yyyy"));
}

QStringList DailyModel::weekdays()
{
    // The goals grow from Monday to Sunday, so the weeks run that way everywhere.
    QStringList names;
    for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday)
        names << QLocale().dayName(weekday, QLocale::NarrowFormat);
    return names;
}

QList<DayRow> DailyModel::calendar() const
{
    const Day first = day() - dateOf(day()).day() + 1;
    QList<DayRow> cells(dateOf(first).dayOfWeek() - Qt::Monday);
    for (int number = 1; number <= dateOf(first).daysInMonth(); ++number) {
        const Day each = first + number - 1;
        cells << DayRow{number, each, static_cast<int>(m_results.medalOf(each)),
                        m_results.resultOf(each).has_value()};
    }
    return cells;
}

void DailyModel::stepMonth(int months)
{
    setDay(static_cast<Day>(
        std::clamp<qint64>(dateOf(0).daysTo(dateOf(day()).addMonths(months)), 0, m_today)));
}

bool DailyModel::play()
{
    return m_notices->attempt(
        [this] { m_session->playDaily(m_chosen.value_or(twenty48::today())); });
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
    const Day day = twenty48::today();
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
