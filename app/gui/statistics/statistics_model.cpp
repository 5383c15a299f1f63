#include "app/gui/statistics/statistics_model.h"

#include "app/messages/wording.h"

#include <QDateTime>
#include <QLocale>

namespace twenty48 {

void StatisticsModel::componentComplete()
{
    onLanguageChange(this, &StatisticsModel::changed);
    connect(&m_session->library(), &Library::scanned, this, [this](const Scan& scan) {
        if (!m_isLoading)
            return;
        m_statistics = scan.statistics;
        m_badFileCount = scan.badFileCount;
        const auto& variants = m_statistics.variants;
        const auto current = std::ranges::find(variants, m_session->game().setup().variant(),
                                               &VariantStatistics::variant);
        m_variantIndex =
            current == variants.end() ? 0 : static_cast<int>(current - variants.begin());
        m_isLoading = false;
        emit changed();
    });
    m_session->library().startScan();
}

QString StatisticsModel::remark() const
{
    return Wording::badFiles(m_badFileCount);
}

QString StatisticsModel::timePlayed() const
{
    return Wording::duration(m_statistics.totals.playedMs);
}

QStringList StatisticsModel::variantTitles() const
{
    QStringList titles;
    for (const VariantStatistics& entry : m_statistics.variants)
        titles << Wording::variantTitle(entry.variant);
    return titles;
}

QString StatisticsModel::variantDetail() const
{
    return Wording::customDetail(chosen().variant.rules);
}

QStringList StatisticsModel::otherRecords() const
{
    const auto& [unassisted, assisted] = chosen().bests;
    QStringList lines;
    if (unassisted != chosen().playerBest) {
        lines << tr("Without undo or hints: %1, tile %2")
                     .arg(unassisted.score)
                     .arg(unassisted.tile.value());
    }
    if (assisted.score > chosen().playerBest.score)
        lines << tr("With autoplay or in practice: %1").arg(assisted.score);
    return lines;
}

QList<SplitRow> StatisticsModel::bestTimes() const
{
    QList<SplitRow> rows;
    for (const Split& best : chosen().bestTimes.splits())
        rows.prepend({best.tile.value(), Wording::clockTime(best.ms)});
    return rows;
}

double StatisticsModel::averageScore() const
{
    double sum = 0;
    for (const Results::Entry& entry : results().scores)
        sum += static_cast<double>(entry.score);
    return sum / std::max(1, playedOut());
}

QList<TileCount> StatisticsModel::bestTiles() const
{
    QList<TileCount> rows;
    for (const auto& [tile, count] : results().bestTiles)
        rows.prepend({tile.value(), count});
    return rows;
}

QList<qreal> StatisticsModel::scoreBars() const
{
    const auto& scores = results().scores;
    const auto perBar = static_cast<std::size_t>(gamesPerBar());
    QList<qreal> bars;
    for (std::size_t first = 0; first < scores.size(); first += perBar) {
        const std::size_t end = std::min(first + perBar, scores.size());
        qreal sum = 0;
        for (std::size_t index = first; index < end; ++index)
            sum += static_cast<qreal>(scores[index].score);
        bars << sum / static_cast<qreal>(end - first);
    }
    return bars;
}

int StatisticsModel::gamesPerBar() const
{
    constexpr int mostBars = 30;
    return std::max(1, (static_cast<int>(results().scores.size()) + mostBars - 1) / mostBars);
}

QString StatisticsModel::firstDate() const
{
    return results().scores.empty() ? QString() : dateOf(results().scores.front());
}

QString StatisticsModel::lastDate() const
{
    return results().scores.empty() ? QString() : dateOf(results().scores.back());
}

const VariantStatistics& StatisticsModel::chosen() const
{
    static const VariantStatistics none{};
    const auto index = static_cast<std::size_t>(m_variantIndex);
    return index < m_statistics.variants.size() ? m_statistics.variants[index] : none;
}

QString StatisticsModel::dateOf(const Results::Entry& entry)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry.startedMs).date(),
                              tr("d MMM yyyy"));
}

} // namespace twenty48
