#pragma once

#include "app/gui/models/services.h"
#include "app/storage/scanner.h"

#include <QAbstractListModel>

namespace twenty48 {

/// The player's games: the one in progress, files that cannot be read, and the rest from the
/// newest.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT
    TWENTY48_PAGE_MODEL(HistoryModel)
    Q_PROPERTY(bool loading READ isLoading NOTIFY changed FINAL)
    /// Says how many files are damaged; empty if none.
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)

public:
    enum Role {
        NameRole = Qt::UserRole,
        TitleRole,
        ScoreRole,
        ProgressRole,
        DateRole,
        ExponentsRole,
        IsCurrentRole,
        IsReadableRole
    };

    explicit HistoryModel(Services& services);
    ~HistoryModel() override;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    bool isLoading() const { return m_isLoading; }
    QString remark() const;

    void retranslate();

    /// From open() to close(), the rows follow the data folder.
    Q_INVOKABLE void open();
    Q_INVOKABLE void close();
    /// Returns whether the game is now the one in progress.
    Q_INVOKABLE bool resume(const QString& name);
    Q_INVOKABLE void remove(const QString& name);

signals:
    void changed();

private:
    struct Listing;

    void refresh();
    void show(std::unique_ptr<Listing> listing);
    QString progressOf(const GameSummary& game) const;

    Session& m_session;
    Scanner& m_scanner;
    Notices& m_notices;
    std::unique_ptr<Listing> m_listing;
    /// Games that the last scan still lists.
    std::vector<std::string> m_deleted;
    bool m_isOpen = false;
    bool m_isLoading = false;
};

} // namespace twenty48
