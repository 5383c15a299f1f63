#pragma once

#include "app/gui/models/services.h"

namespace twenty48 {

/// What there is to learn from, and how far the player has come.
class LearnModel : public QObject {
    Q_OBJECT
    TWENTY48_PAGE_MODEL(LearnModel)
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
    explicit LearnModel(Services& services);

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
    void reload();

    Tutor& m_tutor;
    Library& m_library;
    bool m_isInView = false;
    bool m_awaitsScan = false;
    std::vector<ReviewedGame> m_recent;
    int m_unsolvedCount = 0;
};

} // namespace twenty48
