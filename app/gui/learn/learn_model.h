#pragma once

#include "app/coaching/backlog_reviewer.h"
#include "app/gui/items/row.h"
#include "app/gui/review/habit_row.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"

namespace twenty48 {

/// A lesson or an endgame.
struct ExerciseRow {
    Q_GADGET
    QML_VALUE_TYPE(exerciseRow)

public:
    TWENTY48_FIELD(QString, title)
    TWENTY48_FIELD(QString, summary)
    TWENTY48_FIELD(bool, isDone)
};

/// What there is to learn from, and how far the player has come.
class LearnModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(QList<twenty48::ExerciseRow> lessons READ lessons NOTIFY changed FINAL)
    Q_PROPERTY(QList<twenty48::ExerciseRow> endgames READ endgames NOTIFY changed FINAL)
    Q_PROPERTY(bool hasDrills READ hasDrills NOTIFY changed FINAL)
    Q_PROPERTY(QString drillsSummary READ drillsSummary NOTIFY changed FINAL)
    /// Of the recent games, the oldest first.
    Q_PROPERTY(QList<int> accuracies READ accuracies NOTIFY changed FINAL)
    /// Whether they are rising, or how many games are still being reviewed.
    Q_PROPERTY(QString trend READ trend NOTIFY changed FINAL)
    /// The commonest in those games.
    Q_PROPERTY(QList<twenty48::HabitRow> habits READ habits NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QList<ExerciseRow> lessons() const;
    QList<ExerciseRow> endgames() const;
    bool hasDrills() const { return m_unsolvedCount > 0; }
    QString drillsSummary() const;
    QList<int> accuracies() const;
    QString trend() const;
    QList<HabitRow> habits() const;

    /// It reviews the recent games only while its page is in view.
    Q_INVOKABLE void setInView(bool isInView);

signals:
    void changed();

private:
    bool isSolved(std::string_view exercise) const
    {
        return m_session && m_session->library().learningLog().isSolved(exercise);
    }
    void reload();

    Session* m_session = nullptr;
    bool m_isInView = false;
    /// From the first scan after the page came into view.
    std::optional<BacklogReviewer> m_backlog;
    std::vector<ReviewedGame> m_recent;
    int m_solvedCount = 0;
    int m_unsolvedCount = 0;
};

} // namespace twenty48
