#pragma once

#include "app/models/direction.h"
#include "app/session/session.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The game in progress as a list with one row per cell, row by row from the top left.
/// It resets only when the size changes, so a view keeps its delegates.
class GameModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(int size READ size NOTIFY sizeChanged FINAL)
    Q_PROPERTY(int maxArrivals READ maxArrivals NOTIFY changed FINAL)
    Q_PROPERTY(double score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int moveCount READ moveCount NOTIFY changed FINAL)
    Q_PROPERTY(int highestTile READ highestTile NOTIFY changed FINAL)
    Q_PROPERTY(State state READ state NOTIFY changed FINAL)
    Q_PROPERTY(bool hasProgress READ hasProgress NOTIFY changed FINAL)
    Q_PROPERTY(bool matchesSettings READ matchesSettings NOTIFY changed FINAL)
    Q_PROPERTY(QString variantTitle READ variantTitle NOTIFY changed FINAL)

public:
    enum Role {
        ValueRole = Qt::UserRole, ///< 0 for an empty cell.
        /// The cells whose tiles slid here in the last move. Empty if a tile only stayed put.
        ArrivalCellsRole,
        ArrivalValuesRole, ///< The values that those tiles had, in the same order.
        SpawnedRole
    };

    enum State {
        Playing = static_cast<int>(Status::Playing),
        Won = static_cast<int>(Status::Won),
        Ended = static_cast<int>(Status::Ended),
        Stuck = static_cast<int>(Status::Stuck)
    };
    Q_ENUM(State)

    explicit GameModel(Session& session);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int size() const { return m_size; }
    /// The most tiles that can arrive in one cell under this game's rules.
    int maxArrivals() const;
    double score() const { return static_cast<double>(game().score()); }
    int moveCount() const { return game().moveCount(); }
    int highestTile() const { return game().board().highestTile().value(); }
    State state() const { return static_cast<State>(game().status()); }
    bool hasProgress() const { return m_session.hasProgress(); }
    bool matchesSettings() const { return m_session.matchesSettings(); }
    QString variantTitle() const;

    Q_INVOKABLE void move(twenty48::QmlDirection::Value direction);
    Q_INVOKABLE void newGame();
    Q_INVOKABLE void keepGoing();

signals:
    void changed();
    void sizeChanged();
    /// These two follow the change to the rows, to start its animation.
    void slid(double gained);
    void dealt();
    void blocked(twenty48::QmlDirection::Value direction);

private:
    struct CellState {
        int value = 0;
        QList<int> arrivalCells;
        QList<int> arrivalValues;
        bool spawned = false;

        bool operator==(const CellState&) const = default;
    };

    const Game& game() const { return m_session.game(); }
    QList<CellState> restingCells() const;
    void showNewGame();
    void showTurn(const Turn& turn);
    void show(const QList<CellState>& cells);

    Session& m_session;
    QList<CellState> m_cells;
    int m_size = 0;
};

} // namespace twenty48
