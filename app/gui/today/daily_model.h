#pragma once

#include "app/base/calendar.h"
#include "app/gui/items/row.h"
#include "app/gui/shell/notices.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"
#include "core/game/daily_results.h"

#include <QTimer>

namespace twenty48 {

/// A cell of the calendar. One before the first of the month has only the number 0.
struct DayRow {
    Q_GADGET
    QML_VALUE_TYPE(dayRow)

public:
    TWENTY48_FIELD(int, number)
    TWENTY48_FIELD(int, day)
    /// As Medal.
    TWENTY48_FIELD(int, medal)
    TWENTY48_FIELD(bool, isPlayed)
};

struct MedalRow {
    Q_GADGET
    QML_VALUE_TYPE(medalRow)

public:
    /// A tile or a score, as a bare number.
    TWENTY48_FIELD(QString, target)
    TWENTY48_FIELD(QString, description)
};

/// The challenge of one day, and the medals of its month.
class DailyModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(twenty48::Notices* notices MEMBER m_notices REQUIRED FINAL)
    Q_PROPERTY(bool loading MEMBER m_isLoading NOTIFY changed FINAL)
    Q_PROPERTY(int today MEMBER m_today NOTIFY changed FINAL)
    /// The one that is shown. Setting -1 shows today.
    Q_PROPERTY(int day READ day WRITE setDay NOTIFY changed FINAL)
    Q_PROPERTY(QString date READ date NOTIFY changed FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY changed FINAL)
    /// From bronze to gold.
    Q_PROPERTY(QList<twenty48::MedalRow> medals READ medals NOTIFY changed FINAL)
    /// As Medal.
    Q_PROPERTY(int medal READ medal NOTIFY changed FINAL)
    Q_PROPERTY(bool played READ isPlayed NOTIFY changed FINAL)
    /// Whether there is an attempt to go on with.
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY changed FINAL)
    /// Whether nothing more can change the day's result.
    Q_PROPERTY(bool settled READ isSettled NOTIFY changed FINAL)
    Q_PROPERTY(double score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int bestTile READ bestTile NOTIFY changed FINAL)
    Q_PROPERTY(QString month READ month NOTIFY changed FINAL)
    /// In the order of the calendar's columns.
    Q_PROPERTY(QStringList weekdays READ weekdays NOTIFY changed FINAL)
    Q_PROPERTY(QList<twenty48::DayRow> calendar READ calendar NOTIFY changed FINAL)
    /// Whether a challenge is in progress, and an unfinished game waits behind it.
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed FINAL)

public:
    void componentComplete() override;

    Day day() const { return m_chosen.value_or(m_today); }
    void setDay(Day day);
    QString date() const;
    QString goal() const;
    QList<MedalRow> medals() const;
    int medal() const { return static_cast<int>(m_results.medalOf(day())); }
    bool isPlayed() const { return m_results.resultOf(day()).has_value(); }
    bool isUnderWay() const { return m_results.openAttemptOf(day()).has_value(); }
    bool isSettled() const { return !m_results.canImprove(day()); }
    double score() const { return static_cast<double>(result().score); }
    int bestTile() const { return result().tile.value(); }
    QString month() const;
    static QStringList weekdays();
    QList<DayRow> calendar() const;
    bool canGoBack() const { return !m_otherGame.isEmpty(); }

    /// To the same date in another month, or the nearest that can be played.
    Q_INVOKABLE void stepMonth(int months);
    /// These two return whether that game is now the one in progress.
    Q_INVOKABLE bool play();
    Q_INVOKABLE bool goBack();

signals:
    void changed();

private:
    Peak result() const { return m_results.resultOf(day()).value_or(DailyResult()).peak; }
    void followDate();
    void show(const Scan& scan);

    Session* m_session = nullptr;
    Notices* m_notices = nullptr;
    QTimer m_dateTimer;
    bool m_isLoading = true;
    Day m_today = twenty48::today();
    /// Nothing while the page follows today.
    std::optional<Day> m_chosen;
    DailyResults m_results;
    /// The name of the game to go back to.
    QString m_otherGame;
};

} // namespace twenty48
