#pragma once

#include "app/models/direction.h"
#include "app/session/session.h"

#include <QAbstractListModel>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The game in progress as a list with one row per cell, row by row from the top left.
/// It resets only when the size changes, so a view keeps its delegates.
class GameModel : public QAbstractListModel {
    Q_OBJECT
    QML_NAMED_ELEMENT(GameModel)
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(int size READ size NOTIFY sizeChanged FINAL)
    Q_PROPERTY(double score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int moveCount READ moveCount NOTIFY changed FINAL)
    Q_PROPERTY(int highestTile READ highestTile NOTIFY changed FINAL)
    Q_PROPERTY(State state READ state NOTIFY changed FINAL)
    Q_PROPERTY(QString stateTitle READ stateTitle NOTIFY changed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed FINAL)
    Q_PROPERTY(double bestScore READ bestScore NOTIFY changed FINAL)
    /// These two are empty until the game is over.
    Q_PROPERTY(QString brokenRecords READ brokenRecords NOTIFY changed FINAL)
    Q_PROPERTY(QString timePlayed READ timePlayed NOTIFY changed FINAL)
    Q_PROPERTY(bool isFirstGame READ isFirstGame NOTIFY changed FINAL)
    Q_PROPERTY(bool matchesSettings READ matchesSettings NOTIFY changed FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)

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

    /// While racing, moves are not shown one by one: the rows catch up a few times a second.
    void setRacing(bool isRacing);

    int size() const { return m_size; }
    double score() const { return static_cast<double>(game().score()); }
    int moveCount() const { return game().moveCount(); }
    int highestTile() const { return game().board().highestTile().value(); }
    State state() const { return static_cast<State>(game().status()); }
    QString stateTitle() const;
    bool canUndo() const { return game().canUndo(); }
    bool canRedo() const { return game().canRedo(); }
    double bestScore() const { return static_cast<double>(m_session.bests().unassisted.score); }
    QString brokenRecords() const;
    QString timePlayed() const;
    bool isFirstGame() const { return m_session.store().records().holders().empty(); }
    bool matchesSettings() const { return m_session.matchesSettings(); }
    QString title() const;

    Q_INVOKABLE void move(twenty48::QmlDirection::Value direction);
    Q_INVOKABLE void undo() { m_session.undo(); }
    Q_INVOKABLE void redo() { m_session.redo(); }
    Q_INVOKABLE void newGame() { m_session.startNewGame(); }
    Q_INVOKABLE void keepGoing() { m_session.keepGoing(); }
    Q_INVOKABLE void setAttended(bool isAttended) { m_session.setAttended(isAttended); }

signals:
    void changed();
    void sizeChanged();
    /// These two follow the change to the rows, to start its animation.
    void slid(double gained);
    void dealt();
    /// The rows have caught up with many moves at once.
    void jumped();
    /// By a move of the player's own.
    void merged();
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
    void catchUp();
    void showTurn(const Turn& turn);
    void showUndo(const Turn& turn);
    void show(const QList<CellState>& cells);

    Session& m_session;
    QList<CellState> m_cells;
    int m_size = 0;
    bool m_isRacing = false;
    /// Runs while the rows are behind the game.
    QTimer m_catchUpTimer;
};

} // namespace twenty48
