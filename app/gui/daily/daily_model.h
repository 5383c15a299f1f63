#pragma once

#include "app/base/calendar.h"
#include "app/gui/items/row.h"
#include "app/gui/shell/notices.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"
#include "core/game/daily_results.h"

#include <QTimer>

namespace twenty48 {

struct DayRow {
    Q_GADGET
    QML_VALUE_TYPE(dayRow)

public:
    TWENTY48_FIELD(QString, name)
    /// 0 if the day was not played.
    TWENTY48_FIELD(int, tile)
    TWENTY48_FIELD(bool, isGoalMet)
    TWENTY48_FIELD(QString, description)
};

/// Today's challenge, and the days before it.
class DailyModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(twenty48::Notices* notices MEMBER m_notices REQUIRED FINAL)
    Q_PROPERTY(bool loading MEMBER m_isLoading NOTIFY changed FINAL)
    Q_PROPERTY(QString date READ date NOTIFY changed FINAL)
    Q_PROPERTY(bool played READ isPlayed NOTIFY changed FINAL)
    /// Whether there is an attempt to go on with.
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY changed FINAL)
    /// Whether nothing more can change today's result.
    Q_PROPERTY(bool settled READ isSettled NOTIFY changed FINAL)
    Q_PROPERTY(double score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int bestTile READ bestTile NOTIFY changed FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY changed FINAL)
    /// 0 if the goal is a score.
    Q_PROPERTY(int goalTile READ goalTile NOTIFY changed FINAL)
    Q_PROPERTY(bool goalMet READ isGoalMet NOTIFY changed FINAL)
    Q_PROPERTY(QString tomorrowsGoal READ tomorrowsGoal NOTIFY changed FINAL)
    /// On all days.
    Q_PROPERTY(int goalsMet READ goalsMet NOTIFY changed FINAL)
    Q_PROPERTY(int streak READ streak NOTIFY changed FINAL)
    Q_PROPERTY(int longestStreak READ longestStreak NOTIFY changed FINAL)
    /// The last seven days, today last.
    Q_PROPERTY(QList<twenty48::DayRow> week READ week NOTIFY changed FINAL)
    /// Whether a challenge is in progress, and an unfinished game waits behind it.
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QString date() const;
    bool isPlayed() const { return m_results.resultOf(m_today).has_value(); }
    bool isUnderWay() const { return m_results.openAttemptOf(m_today).has_value(); }
    bool isSettled() const { return !m_results.canImprove(m_today); }
    double score() const { return static_cast<double>(resultOf(m_today).score); }
    int bestTile() const { return resultOf(m_today).tile.value(); }
    QString goal() const;
    int goalTile() const { return dailyGoal(m_today).target.tile.value(); }
    bool isGoalMet() const { return isGoalMetOn(m_today); }
    QString tomorrowsGoal() const;
    int goalsMet() const { return m_results.goalsMet(); }
    int streak() const { return m_results.streak(m_today); }
    int longestStreak() const { return m_results.longestStreak(); }
    QList<DayRow> week() const;
    bool canGoBack() const { return !m_otherGame.isEmpty(); }

    /// These two return whether that game is now the one in progress.
    Q_INVOKABLE bool play();
    Q_INVOKABLE bool goBack();

signals:
    void changed();

private:
    Peak resultOf(Day day) const { return m_results.resultOf(day).value_or(DailyResult()).peak; }
    bool isGoalMetOn(Day day) const { return dailyGoal(day).isMetBy(resultOf(day)); }
    void followDate();
    void show(const Scan& scan);

    Session* m_session = nullptr;
    Notices* m_notices = nullptr;
    QTimer m_dateTimer;
    bool m_isLoading = true;
    Day m_today = today();
    DailyResults m_results;
    /// The name of the game to go back to.
    QString m_otherGame;
};

} // namespace twenty48
