#pragma once

#include "app/coaching/backlog_reviewer.h"

#include "app/gui/review/habit_row.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"

namespace twenty48 {

/// How the player's recent games have gone.
class TrendModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    /// Of the recent games, the oldest first.
    Q_PROPERTY(QList<int> accuracies READ accuracies NOTIFY changed FINAL)
    /// Whether they are rising, or how many games are still being reviewed.
    Q_PROPERTY(QString trend READ trend NOTIFY changed FINAL)
    /// The commonest in those games.
    Q_PROPERTY(QList<twenty48::HabitRow> habits READ habits NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QList<int> accuracies() const;
    QString trend() const;
    QList<HabitRow> habits() const;

    /// It reviews the recent games only while its page is in view.
    Q_INVOKABLE void setInView(bool isInView);

signals:
    void changed();

private:
    void reload();

    Session* m_session = nullptr;
    bool m_isInView = false;
    /// From the first scan after the page came into view.
    std::optional<BacklogReviewer> m_backlog;
    std::vector<ReviewedGame> m_recent;
};

} // namespace twenty48
