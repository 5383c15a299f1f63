#pragma once

#include "app/coaching/tutor.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"

namespace twenty48 {

/// What there is to learn from, and how far the player has come.
class LearnModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Tutor* tutor MEMBER m_tutor REQUIRED FINAL)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    /// The items of these two have a `title`, a `summary` and `isDone`.
    Q_PROPERTY(QVariantList lessons READ lessons NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList endgames READ endgames NOTIFY changed FINAL)
    Q_PROPERTY(bool hasDrills READ hasDrills NOTIFY changed FINAL)
    Q_PROPERTY(QString drillsSummary READ drillsSummary NOTIFY changed FINAL)
    /// Of the recent games, the oldest first.
    Q_PROPERTY(QList<int> accuracies READ accuracies NOTIFY changed FINAL)
    /// Whether they are rising, or how many games are still being reviewed.
    Q_PROPERTY(QString trend READ trend NOTIFY changed FINAL)
    /// The commonest in those games, as in ReviewModel.
    Q_PROPERTY(QVariantList habits READ habits NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QVariantList lessons() const;
    QVariantList endgames() const;
    bool hasDrills() const { return m_unsolvedCount > 0; }
    QString drillsSummary() const;
    QList<int> accuracies() const;
    QString trend() const;
    QVariantList habits() const;

    /// It reviews the recent games only while its page is in view.
    Q_INVOKABLE void setInView(bool isInView);

signals:
    void changed();

private:
    bool isSolved(std::string_view exercise) const
    {
        return m_tutor && m_tutor->log().isSolved(exercise);
    }
    void reload();

    Tutor* m_tutor = nullptr;
    Session* m_session = nullptr;
    bool m_isInView = false;
    bool m_awaitsScan = true;
    std::vector<ReviewedGame> m_recent;
    int m_solvedCount = 0;
    int m_unsolvedCount = 0;
};

} // namespace twenty48
