#pragma once

#include "app/gui/shell/notices.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"

#include <QAbstractListModel>

namespace twenty48 {

/// The player's games. Unless they are sorted or filtered: the one in progress, files that cannot
/// be read, and the rest from the newest.
class HistoryModel : public QAbstractListModel, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(twenty48::Notices* notices MEMBER m_notices REQUIRED FINAL)
    Q_PROPERTY(bool loading READ isLoading NOTIFY changed FINAL)
    /// Names the files that are damaged; empty if none.
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    Q_PROPERTY(Order order MEMBER m_order NOTIFY selectionChanged FINAL)
    /// Each Filter, and then each size and set of rules that has been played.
    Q_PROPERTY(QStringList filterTitles READ filterTitles NOTIFY changed FINAL)
    /// A place in that list.
    Q_PROPERTY(int filter MEMBER m_filter NOTIFY selectionChanged FINAL)

public:
    enum Order : quint8 { Newest, HighestScore, BestTile, MostMoves };
    Q_ENUM(Order)
    enum Filter : quint8 { All, Unfinished, Won, Daily, FirstVariant };
    Q_ENUM(Filter)

    /// A replay is another program's game, and cannot be claimed.
    enum Owner : quint8 { Player, SomeoneElse, Replay };
    Q_ENUM(Owner)

    enum Role {
        NameRole = Qt::UserRole,
        TitleRole,
        ScoreRole,
        ProgressRole,
        DateRole,
        BoardRole,

        IsReadableRole,
        IsOverRole,
        BestTileRole,
        OwnerRole,
        IsOpenDailyRole,
        HeadingRole,
        IsBestRole,
        IsCleanRole
    };

    HistoryModel();
    ~HistoryModel() override;

    void componentComplete() override;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    bool isLoading() const { return m_isLoading; }
    QString remark() const;
    QStringList filterTitles() const;
    std::optional<Variant> chosenVariant() const;

    void retranslate();

    /// Returns whether the game is now the one in progress.
    Q_INVOKABLE bool resume(const QString& name);
    Q_INVOKABLE void remove(const QString& name);
    Q_INVOKABLE void claim(const QString& name, bool isOwn);

signals:
    void changed();
    void selectionChanged();

private:
    struct Listing;

    const GameSummary* find(const QString& name) const;
    void refresh();
    bool passesFilter(const GameSummary& game) const;
    std::pair<Score, Score> rankOf(const GameSummary& game) const;
    void show(std::unique_ptr<Listing> listing);
    QString groupOf(const GameSummary& game) const;
    QString progressOf(const GameSummary& game) const;

    Session* m_session = nullptr;
    Notices* m_notices = nullptr;
    std::unique_ptr<Listing> m_listing;
    /// Games that the last scan still lists.
    std::vector<std::string> m_deleted;
    Order m_order = Newest;
    int m_filter = All;
    /// It only grows, so that a filter keeps its place.
    std::vector<Variant> m_variants;
    bool m_isLoading = true;
};

} // namespace twenty48
