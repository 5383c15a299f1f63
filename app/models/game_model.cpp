#include "app/models/game_model.h"

#include "app/session/wording.h"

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

GameModel::GameModel(Session& session) : m_session(session)
{
    showNewGame();
    connect(&session, &Session::gameReplaced, this, &GameModel::showNewGame);
    connect(&session, &Session::moved, this, &GameModel::showTurn);
    connect(&session, &Session::undone, this, &GameModel::showUndo);
    connect(&session, &Session::changed, this, [this] {
        if (!m_catchUpTimer.isActive())
            emit changed();
    });
    m_catchUpTimer.setInterval(std::chrono::milliseconds(33));
    connect(&m_catchUpTimer, &QTimer::timeout, this, &GameModel::catchUp);
    connect(&session, &Session::blocked, this, [this](Direction direction) {
        emit blocked(static_cast<QmlDirection::Value>(direction));
    });
}

int GameModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cells.size());
}

QVariant GameModel::data(const QModelIndex& index, int role) const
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

QHash<int, QByteArray> GameModel::roleNames() const
{
    return {{ValueRole, "value"},
            {ArrivalCellsRole, "arrivalCells"},
            {ArrivalValuesRole, "arrivalValues"},
            {SpawnedRole, "spawned"}};
}

void GameModel::setRacing(bool isRacing)
{
    m_isRacing = isRacing;
    if (!isRacing && m_catchUpTimer.isActive())
        catchUp();
}

QString GameModel::stateTitle() const
{
    return Wording::statusTitle(game().status());
}

QString GameModel::brokenRecords() const
{
    if (!game().isOver())
        return {};
    return Wording::describe(m_session.store().records().brokenBy(m_session.summary()));
}

QString GameModel::timePlayed() const
{
    return game().isOver() ? Wording::duration(m_session.summary().playedMs) : QString();
}

QString GameModel::title() const
{
    return Wording::gameTitle(m_session.summary());
}

void GameModel::move(QmlDirection::Value direction)
{
    m_session.play(static_cast<Direction>(direction));
}

QList<GameModel::CellState> GameModel::restingCells() const
{
    const Board& board = game().board();
    QList<CellState> cells(board.cellCount());
    for (Cell cell = 0; cell < board.cellCount(); ++cell)
        cells[cell].value = board[cell].value();
    return cells;
}

void GameModel::showNewGame()
{
    QList<CellState> cells = restingCells();
    for (CellState& cell : cells)
        cell.spawned = cell.value != 0;
    if (cells.size() == m_cells.size()) {
        show(cells);
    } else {
        beginResetModel();
        m_cells = cells;
        m_size = game().board().size();
        endResetModel();
        emit sizeChanged();
    }
    emit dealt();
}

void GameModel::catchUp()
{
    show(restingCells());
    emit jumped();
    emit changed();
}

void GameModel::showTurn(const Turn& turn)
{
    if (m_isRacing && m_session.isCoachMoving()) {
        if (!m_catchUpTimer.isActive())
            m_catchUpTimer.start();
        return;
    }
    QList<CellState> cells = restingCells();
    forEachTravellingTile(turn, [&cells](Cell from, Cell to, Tile tile) {
        cells[to].arrivalCells << from;
        cells[to].arrivalValues << tile.value();
    });
    for (const Spawn spawn : turn.move.spawns)
        cells[spawn.cell].spawned = true;
    show(cells);
    emit slid(static_cast<double>(turn.gained));
    if (turn.slide.board.emptyCount() > turn.before.emptyCount() && !m_session.isCoachMoving())
        emit merged();
}

void GameModel::showUndo(const Turn& turn)
{
    QList<CellState> cells = restingCells();
    forEachTravellingTile(turn, [&cells](Cell from, Cell to, Tile tile) {
        cells[from].arrivalCells << to;
        cells[from].arrivalValues << tile.value();
    });
    show(cells);
    emit slid(0);
}

void GameModel::show(const QList<CellState>& cells)
{
    m_catchUpTimer.stop();
    const QList<CellState> previous = std::exchange(m_cells, cells);
    for (int row = 0; row < cells.size(); ++row) {
        if (cells[row] != previous[row])
            emit dataChanged(index(row), index(row));
    }
}

} // namespace twenty48
