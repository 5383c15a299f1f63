#pragma once

#include "app/gui/game/split_row.h"
#include "app/gui/items/row.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"
#include "core/game/statistics.h"

namespace twenty48 {

struct TileCount {
    Q_GADGET
    QML_VALUE_TYPE(tileCount)

public:
    TWENTY48_FIELD(int, tile)
    TWENTY48_FIELD(int, games)
};

/// Totals over all games, and the records and charts of one chosen size and set of rules.
class StatisticsModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(bool loading MEMBER m_isLoading NOTIFY changed FINAL)
    /// Says which files could not be read; empty if none.
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    Q_PROPERTY(int games READ games NOTIFY changed FINAL)
    Q_PROPERTY(int wins READ wins NOTIFY changed FINAL)
    Q_PROPERTY(double moves READ moves NOTIFY changed FINAL)
    Q_PROPERTY(QString timePlayed READ timePlayed NOTIFY changed FINAL)

    Q_PROPERTY(QStringList variantTitles READ variantTitles NOTIFY changed FINAL)
    Q_PROPERTY(int variantIndex MEMBER m_variantIndex NOTIFY changed FINAL)
    Q_PROPERTY(QString variantDetail READ variantDetail NOTIFY changed FINAL)
    /// As on the game page.
    Q_PROPERTY(double bestScore READ bestScore NOTIFY changed FINAL)
    Q_PROPERTY(int bestTile READ bestTile NOTIFY changed FINAL)
    /// The records under stricter and looser terms than Best, where they differ from it.
    Q_PROPERTY(QStringList otherRecords READ otherRecords NOTIFY changed FINAL)
    /// From the largest tile.
    Q_PROPERTY(QList<twenty48::SplitRow> bestTimes READ bestTimes NOTIFY changed FINAL)

    // The rest is about the games that were played out, as in VariantStatistics.
    Q_PROPERTY(int playedOut READ playedOut NOTIFY changed FINAL)
    Q_PROPERTY(bool isWinnable READ isWinnable NOTIFY changed FINAL)
    Q_PROPERTY(int winPercent READ winPercent NOTIFY changed FINAL)
    Q_PROPERTY(double averageScore READ averageScore NOTIFY changed FINAL)
    /// The tiles that games ended on, from the largest, and how many games each.
    Q_PROPERTY(QList<twenty48::TileCount> bestTiles READ bestTiles NOTIFY changed FINAL)
    /// Oldest first, each the mean of `gamesPerBar` games.
    Q_PROPERTY(QList<qreal> scoreBars READ scoreBars NOTIFY changed FINAL)
    Q_PROPERTY(int gamesPerBar READ gamesPerBar NOTIFY changed FINAL)
    Q_PROPERTY(QString firstDate READ firstDate NOTIFY changed FINAL)
    Q_PROPERTY(QString lastDate READ lastDate NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QString remark() const;
    int games() const { return m_statistics.totals.games; }
    int wins() const { return m_statistics.totals.wins; }
    double moves() const { return static_cast<double>(m_statistics.totals.moves); }
    QString timePlayed() const;

    QStringList variantTitles() const;
    QString variantDetail() const;
    double bestScore() const { return static_cast<double>(chosen().playerBest.score); }
    int bestTile() const { return chosen().playerBest.tile.value(); }
    QStringList otherRecords() const;
    QList<SplitRow> bestTimes() const;
    int playedOut() const { return static_cast<int>(results().scores.size()); }
    bool isWinnable() const { return chosen().variant.isWinnable(); }
    int winPercent() const { return qRound(100.0 * results().wins / std::max(1, playedOut())); }
    double averageScore() const;
    QList<TileCount> bestTiles() const;
    QList<qreal> scoreBars() const;
    int gamesPerBar() const;
    QString firstDate() const;
    QString lastDate() const;

signals:
    void changed();

private:
    const VariantStatistics& chosen() const;
    const Results& results() const { return chosen().playedOut; }
    static QString dateOf(const Results::Entry& entry);

    Session* m_session = nullptr;
    Statistics m_statistics;
    int m_badFileCount = 0;
    int m_variantIndex = 0;
    bool m_isLoading = true;
};

} // namespace twenty48
