#pragma once

#include "app/gui/board/direction.h"
#include "core/game/game.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// A board as a list with one row per cell, row by row from the top left, with how its tiles came
/// there. It resets only when the size changes, so a view keeps its delegates.
class BoardModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(int rows READ rows NOTIFY sizeChanged FINAL)
    Q_PROPERTY(int columns READ columns NOTIFY sizeChanged FINAL)

public:
    enum Role {
        ValueRole = Qt::UserRole, ///< 0 for an empty cell.
        /// The cells whose tiles slid here in the last move. Empty if a tile only stayed put.
        ArrivalCellsRole,
        ArrivalValuesRole, ///< The values that those tiles had, in the same order.
        SpawnedRole
    };

    BoardModel();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int rows() const { return m_board.rows(); }
    int columns() const { return m_board.columns(); }
    const Board& shownBoard() const { return m_board; }

    /// Those whose tiles a move would shift.
    Q_INVOKABLE QList<int> cellsThatSlide(twenty48::QmlDirection::Value direction) const;

signals:
    void sizeChanged();
    /// These three follow the change to the rows, to start or stop its animation.
    void slid(double gained);
    void dealt();
    void jumped();
    void blocked(twenty48::QmlDirection::Value direction);

protected:
    void showDealt(const Board& board);
    void showAtRest(const Board& board);
    void showTurn(const Turn& turn);
    void showUndo(const Turn& turn);
    /// The board after `to` moves, which slides if it is one move from the last.
    void showStep(const Game& game, int from, int to);

private:
    struct CellState {
        int value = 0;
        QList<int> arrivalCells;
        QList<int> arrivalValues;
        bool spawned = false;

        bool operator==(const CellState&) const = default;
    };

    static QList<CellState> restingCells(const Board& board);
    void show(const Board& board, const QList<CellState>& cells);

    Board m_board;
    QList<CellState> m_cells;
};

} // namespace twenty48
