#include "app/gui/daily/daily_model.h"

#include "app/base/calendar.h"
#include "app/base/strings.h"
#include "app/messages/wording.h"

#include <QLocale>

using namespace std::chrono_literals;

namespace twenty48 {
namespace {

constexpr int daysShown = 7;

} // namespace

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

QStringList DailyModel::weekNames() const
{
    QStringList names;
    for (Day day = m_today - daysShown + 1; day <= m_today; ++day)
        names << QLocale().dayName(dateOf(day).dayOfWeek(), QLocale::NarrowFormat);
    return names;
}

QList<int> DailyModel::weekTiles() const
{
    QList<int> tiles;
    for (Day day = m_today - daysShown + 1; day <= m_today; ++day)
        tiles << resultOf(day).tile.value();
    return tiles;
}

QList<bool> DailyModel::weekGoalsMet() const
{
    QList<bool> met;
    for (Day day = m_today - daysShown + 1; day <= m_today; ++day)
        met << isGoalMetOn(day);
    return met;
}

QStringList DailyModel::weekDescriptions() const
{
    QStringList descriptions;
    for (Day day = m_today - daysShown + 1; day <= m_today; ++day) {
        const QString name = QLocale().dayName(dateOf(day).dayOfWeek());
        const std::optional<DailyResult> result = m_results.resultOf(day);
        const QString played = isGoalMetOn(day) ? tr("%1: score %2, best tile %3, goal reached")
                                                : tr("%1: score %2, best tile %3");
        descriptions
            << (result ? played.arg(name).arg(result->peak.score).arg(result->peak.tile.value())
                       : tr("%1: not played").arg(name));
    }
    return descriptions;
}

bool DailyModel::canGoBack() const
{
    return !m_otherGame.empty() && m_session->summary().day;
}

bool DailyModel::play()
{
    return m_notices->attempt([this] { m_session->playDaily(today()); });
}

bool DailyModel::goBack()
{
    return m_notices->attempt([this] { m_session->resume(toQString(m_otherGame)); });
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
    // The game that was left for the challenge or, after a restart, the newest that is unfinished.
    std::string other;
    for (const GameSummary& game : scan.archive.games) {
        if (!game.day && !game.isFinished() && game.moves > 0 &&
            (other.empty() || toQString(game.name) == m_session->gameBeforeDaily()))
            other = game.name;
    }
    m_otherGame = other;
    m_isLoading = false;
    emit changed();
}

} // namespace twenty48
