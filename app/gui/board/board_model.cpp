#include "app/gui/board/board_model.h"

namespace twenty48 {
namespace {

/// Calls `visit(from, to, tile)` for each tile that the turn moved or merged.
template <typename Visit> void forEachTravellingTile(const Turn& turn, Visit visit)
{
    for (Cell from = 0; from < turn.before.cellCount(); ++from) {
        const Tile tile = turn.before[from];
        const Cell to = turn.slide.destination(from);
        if (!tile.isEmpty() && (to != from || turn.slide.board[to] != tile))
            visit(from, to, tile);
    }
}

} // namespace

BoardModel::BoardModel() : m_cells(restingCells(m_board)) {}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cells.size());
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const CellState& cell = m_cells[index.row()];
    switch (role) {
    case ValueRole:
        return cell.value;
    case ArrivalCellsRole:
        return QVariant::fromValue(cell.arrivalCells);
    case ArrivalValuesRole:
        return QVariant::fromValue(cell.arrivalValues);
    case SpawnedRole:
        return cell.spawned;
    default:
        return {};
    }
}

QHash<int, QByteArray> BoardModel::roleNames() const
{
    return {{ValueRole, "value"},
            {ArrivalCellsRole, "arrivalCells"},
            {ArrivalValuesRole, "arrivalValues"},
            {SpawnedRole, "spawned"}};
}

QList<int> BoardModel::cellsThatSlide(QmlDirection::Value direction) const
{
    const Slide slid = slide(m_board, static_cast<Direction>(direction), {});
    QList<int> cells;
    for (Cell cell = 0; cell < m_board.cellCount(); ++cell) {
        if (!m_board[cell].isEmpty() && slid.destination(cell) != cell)
            cells << cell;
    }
    return cells;
}

void BoardModel::showDealt(const Board& board)
{
    QList<CellState> cells = restingCells(board);
    for (CellState& cell : cells)
        cell.spawned = cell.value != 0;
    show(board, cells);
    emit dealt();
}

void BoardModel::showAtRest(const Board& board)
{
    show(board, restingCells(board));
    emit jumped();
}

void BoardModel::showTurn(const Turn& turn)
{
    const Board after = turn.after();
    QList<CellState> cells = restingCells(after);
    forEachTravellingTile(turn, [&cells](Cell from, Cell to, Tile tile) {
        cells[to].arrivalCells << from;
        cells[to].arrivalValues << tile.value();
    });
    for (const Spawn spawn : turn.move.spawns)
        cells[spawn.cell].spawned = true;
    show(after, cells);
    emit slid(static_cast<double>(turn.gained));
}

void BoardModel::showUndo(const Turn& turn)
{
    QList<CellState> cells = restingCells(turn.before);
    forEachTravellingTile(turn, [&cells](Cell from, Cell to, Tile tile) {
        cells[from].arrivalCells << to;
        cells[from].arrivalValues << tile.value();
    });
    show(turn.before, cells);
    emit slid(0);
}

void BoardModel::showStep(const Game& game, int from, int to)
{
    if (to == from + 1)
        showTurn(game.turn(to));
    else if (to == from - 1)
        showUndo(game.turn(from));
    else
        showAtRest(game.stateAfter(to).board);
}

QList<BoardModel::CellState> BoardModel::restingCells(const Board& board)
{
    QList<CellState> cells(board.cellCount());
    for (Cell cell = 0; cell < board.cellCount(); ++cell)
        cells[cell].value = board[cell].value();
    return cells;
}

void BoardModel::show(const Board& board, const QList<CellState>& cells)
{
    const bool isResized = board.shape() != m_board.shape();
    if (isResized)
        beginResetModel();
    m_board = board;
    const QList<CellState> previous = std::exchange(m_cells, cells);
    if (isResized) {
        endResetModel();
        emit sizeChanged();
        return;
    }
    for (int row = 0; row < cells.size(); ++row) {
        if (cells[row] != previous[row])
            emit dataChanged(index(row), index(row));
    }
}

} // namespace twenty48
