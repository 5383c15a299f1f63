#pragma once

#include "app/gui/history/history_model.h"
#include "app/gui/items/row.h"
#include "core/game/statistics.h"

namespace twenty48 {

/// A place on the shelf.
struct ShelfTile {
    Q_GADGET
    QML_VALUE_TYPE(shelfTile)

public:
    TWENTY48_FIELD(int, tile)
    /// The day on which it was first made; empty for the one that is still to come.
    TWENTY48_FIELD(QString, date)
    /// Of the games played out, how many made it; empty if there are none.
    TWENTY48_FIELD(QString, share)
    /// The shortest time to it, or empty.
    TWENTY48_FIELD(QString, time)
};

/// The records and results for the size and rules that the history is filtered by, or else those
/// of the game in progress.
class StatisticsModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(twenty48::HistoryModel* history MEMBER m_history REQUIRED FINAL)
    Q_PROPERTY(QString variantTitle READ variantTitle NOTIFY changed FINAL)
    Q_PROPERTY(QString variantDetail READ variantDetail NOTIFY changed FINAL)
    /// As on the game page.
    Q_PROPERTY(double best READ best NOTIFY changed FINAL)
    Q_PROPERTY(bool isBestClean READ isBestClean NOTIFY changed FINAL)
    /// From the smallest.
    Q_PROPERTY(QList<twenty48::ShelfTile> shelf READ shelf NOTIFY changed FINAL)
    Q_PROPERTY(int games READ games NOTIFY changed FINAL)
    Q_PROPERTY(QString timePlayed READ timePlayed NOTIFY changed FINAL)
    // These two are about the games that were played out, as in VariantStatistics.
    Q_PROPERTY(double averageScore READ averageScore NOTIFY changed FINAL)
    /// Oldest first. In a long history each is the mean of several games.
    Q_PROPERTY(QList<qreal> scoreBars READ scoreBars NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QString variantTitle() const;
    QString variantDetail() const;
    double best() const { return static_cast<double>(m_chosen.playerBest.score); }
    bool isBestClean() const { return m_chosen.bests.hasClean(m_chosen.playerBest); }
    QList<ShelfTile> shelf() const;
    int games() const { return m_chosen.totals.games; }
    QString timePlayed() const;
    double averageScore() const;
    QList<qreal> scoreBars() const;

signals:
    void changed();

private:
    void refresh();

    Session* m_session = nullptr;
    HistoryModel* m_history = nullptr;
    VariantStatistics m_chosen{};
};

} // namespace twenty48
