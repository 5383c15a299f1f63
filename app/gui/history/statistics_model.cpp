#include "app/gui/history/statistics_model.h"

#include "app/messages/wording.h"

#include <QDateTime>
#include <QLocale>

namespace twenty48 {

void StatisticsModel::componentComplete()
{
    onLanguageChange(this, &StatisticsModel::changed);
    connect(&m_session->library(), &Library::scanned, this, &StatisticsModel::refresh);
    connect(m_history, &HistoryModel::selectionChanged, this, &StatisticsModel::refresh);
    refresh();
}

QString StatisticsModel::variantTitle() const
{
    return Wording::variantTitle(m_chosen.variant);
}

QString StatisticsModel::variantDetail() const
{
    return Wording::customDetail(m_chosen.variant.rules);
}

QList<ShelfTile> StatisticsModel::shelf() const
{
    constexpr int places = 8;
    constexpr int smallestExponent = 6;
    const Results& results = m_chosen.playedOut;
    const int next = std::min(Tile::maxExponent, m_chosen.playerBest.tile.exponent() + 1);
    QList<ShelfTile> shelf;
    // At least a row of four, and no more than two.
    for (int exponent = std::max({1, next - places + 1, std::min(smallestExponent, next - 3)});
         exponent <= next; ++exponent) {
        const Tile tile = Tile::fromExponent(exponent);
        ShelfTile& place = shelf.emplace_back(ShelfTile{tile.value()});
        const auto first = m_chosen.firstMadeMs.find(tile);
        if (first == m_chosen.firstMadeMs.end())
            continue;
        const QDate date = QDateTime::fromMSecsSinceEpoch(first->second).date();
        place.date = QLocale().toString(
            date, date.year() == QDate::currentDate().year() ? tr("d MMM") : tr("d MMM yyyy"));
        int count = 0;
        for (const auto& [best, games] : results.bestTiles)
            count += best < tile ? 0 : games;
        if (count > 0)
            place.share = QStringLiteral("%1%").arg(
                std::max(1, qRound(100.0 * count / static_cast<double>(results.scores.size()))));
        if (const std::optional<std::int64_t> time = m_chosen.bestTimes.of(tile))
            place.time = Wording::clockTime(*time);
    }
    return shelf;
}

QString StatisticsModel::timePlayed() const
{
    return Wording::duration(m_chosen.totals.playedMs);
}

double StatisticsModel::averageScore() const
{
    const auto& scores = m_chosen.playedOut.scores;
    double sum = 0;
    for (const Results::Entry& entry : scores)
        sum += static_cast<double>(entry.score);
    return scores.empty() ? 0 : sum / static_cast<double>(scores.size());
}

QList<qreal> StatisticsModel::scoreBars() const
{
    constexpr std::size_t mostBars = 30;
    const auto& scores = m_chosen.playedOut.scores;
    const std::size_t perBar = (scores.size() + mostBars - 1) / mostBars;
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

void StatisticsModel::refresh()
{
    const auto& scan = m_session->library().lastScan();
    if (!scan || scan->statistics.variants.empty())
        return;
    const auto& variants = scan->statistics.variants;
    const auto chosen = std::ranges::find(
        variants, m_history->chosenVariant().value_or(m_session->game().setup().variant()),
        &VariantStatistics::variant);
    m_chosen = chosen != variants.end()     ? *chosen
               : m_history->chosenVariant() ? VariantStatistics{}
                                            : variants.front();
    emit changed();
}

} // namespace twenty48
