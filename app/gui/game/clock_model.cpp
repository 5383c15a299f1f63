#include "app/gui/game/clock_model.h"

#include "app/messages/wording.h"
#include "app/settings/translator.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

ClockModel::ClockModel(Session& session, const Settings& settings, const GameModel& game)
    : m_session(session), m_settings(settings)
{
    m_ticker.setInterval(std::chrono::milliseconds(100));
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &ClockModel::ticked);
    connect(&m_session, &Session::activeChanged, this, &ClockModel::refresh);
    connect(&game, &GameModel::changed, this, &ClockModel::refresh);
    connect(&game, &GameModel::played, this, &ClockModel::followMove);
    connect(&m_session, &Session::undone, this, &ClockModel::playOn);
    connect(&m_session, &Session::gameReplaced, this, &ClockModel::playOn);
    connect(&m_settings, &Settings::changed, this, [this] {
        if (!m_settings.showsClock())
            playOn();
    });
    onLanguageChange(this, &ClockModel::finishChanged);
    refresh();
}

QString ClockModel::time() const
{
    return Wording::clockTime(m_session.clockMs());
}

QString ClockModel::pace() const
{
    // The first second would give a wild figure.
    const double seconds = std::max(1.0, static_cast<double>(m_session.clockMs()) / 1000);
    return tr("%1 moves/s").arg(m_session.game().ownMoveCount() / seconds, 0, 'f', 1);
}

QString ClockModel::finish() const
{
    return m_finish
               ? tr("%1 in %2").arg(m_finish->tile.value()).arg(Wording::clockTime(m_finish->ms))
               : QString();
}

void ClockModel::playOn()
{
    if (std::exchange(m_finish, std::nullopt))
        emit finishChanged();
}

void ClockModel::followMove()
{
    const auto& splits = m_session.journal().timeline().splits();
    // The question at 2048, and the end of the game, show the table themselves.
    if (m_settings.showsClock() && splits.size() > m_splitCount &&
        splits.back().tile.value() == m_settings.raceTile() &&
        m_session.game().status() == Status::Playing) {
        m_finish = splits.back();
        emit finishChanged();
    }
}

void ClockModel::refresh()
{
    m_splitCount = m_session.journal().timeline().splits().size();
    if (!m_settings.showsClock() || !m_session.isClockRunning())
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
    if (!m_settings.showsClock())
        return;

    const GameSummary game = m_session.summary();
    m_timesToBeat = m_session.library().records().bestTimes(game.variant(), &game);
    QList<SplitRow> splits;
    for (const Split& split : m_session.journal().timeline().splits()) {
        if (!(split.tile < RecordTimes::tileAt(0)))
            splits.prepend(rowOf(split));
    }
    if (const QString newAim = aim(); splits != m_splits || newAim != m_aim) {
        m_splits = splits;
        m_aim = newAim;
        emit splitsChanged();
    }
    emit ticked();
}

SplitRow ClockModel::rowOf(const Split& split) const
{
    const QString time = Wording::clockTime(split.ms);
    SplitRow row{.tile = split.tile.value(),
                 .time = time,
                 .spoken = tr("%1 at %2").arg(split.tile.value()).arg(time)};
    const std::optional<std::int64_t> best = m_timesToBeat.of(split.tile);
    // Only a time that could be a record is held against one.
    if (!best || m_session.journal().header().isImported ||
        !m_session.journal().timeline().recordTimes().of(split.tile))
        return row;
    const bool isAhead = split.ms < *best;
    const std::int64_t gapMs = std::abs(split.ms - *best);
    const QString gap = gapMs < 60'000 ? Wording::clockTime(gapMs).mid(gapMs < 10'000 ? 3 : 2)
                                       : Wording::clockTime(gapMs);
    row.gap = (isAhead ? u"−"_s : u"+"_s) + gap;
    row.isAhead = isAhead;
    row.spoken =
        (isAhead ? tr("%1 at %2, %3 ahead of your best") : tr("%1 at %2, %3 behind your best"))
            .arg(split.tile.value())
            .arg(time, gap);
    return row;
}

QString ClockModel::aim() const
{
    const Game& game = m_session.game();
    if (!m_session.canSetRecords() || m_session.journal().timeline().hasCappedLap())
        return tr("This game sets no best times.");
    Tile next = std::max(RecordTimes::tileAt(0), game.unassistedPeak().tile.doubled());
    while (next.value() < m_settings.raceTile())
        next = next.doubled();
    const std::optional<std::int64_t> best = m_timesToBeat.of(next);
    return best ? tr("Best to %1: %2").arg(next.value()).arg(Wording::clockTime(*best))
                : tr("No time to %1 yet").arg(next.value());
}

} // namespace twenty48
