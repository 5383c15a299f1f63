#pragma once

#include "app/session/archive_scan.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

class Notices;
class Session;

/// The player's games: the one in progress, then the rest from the newest.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(bool loading READ isLoading NOTIFY changed FINAL)
    /// Says how many files could not be read; empty if none.
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)

public:
    enum Role {
        NameRole = Qt::UserRole,
        TitleRole,
        ScoreRole,
        ProgressRole,
        DateRole,
        ExponentsRole,
        IsCurrentRole
    };

    HistoryModel(Session& session, Notices& notices);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    bool isLoading() const { return m_isLoading; }
    QString remark() const;

    void retranslate();

    Q_INVOKABLE void load();
    /// Returns whether the game is now the one in progress.
    Q_INVOKABLE bool resume(const QString& name);
    Q_INVOKABLE void remove(const QString& name);

signals:
    void changed();

private:
    void show(const Archive& archive);
    bool isCurrent(const GameSummary& game) const;
    QString progressOf(const GameSummary& game) const;

    Session& m_session;
    Notices& m_notices;
    ArchiveScan m_scan;
    std::vector<GameSummary> m_games;
    int m_unreadable = 0;
    bool m_isLoading = false;
};

} // namespace twenty48
