#include "app/gui/analysis/editor_model.h"

#include "app/options/game_options.h"

#include <bit>

namespace twenty48 {
namespace {

void copyCorner(const Board& from, Board& to)
{
    for (int row = 0; row < std::min(from.rows(), to.rows()); ++row) {
        for (int column = 0; column < std::min(from.columns(), to.columns()); ++column)
            to[to.cellAt(row, column)] = from[from.cellAt(row, column)];
    }
}

std::optional<Tile> smallestTileStartingWith(const QString& digits)
{
    for (int exponent = 0; exponent <= Tile::maxExponent; ++exponent) {
        const Tile tile = Tile::fromExponent(exponent);
        if (QString::number(tile.value()).startsWith(digits))
            return tile;
    }
    return std::nullopt;
}

} // namespace

void EditorModel::componentComplete()
{
    onLanguageChange(this, &EditorModel::changed);
    if (m_draft->isEdited)
        show(m_draft->shape);
    else
        replace(m_session->game().board());
}

bool EditorModel::isPlayable() const
{
    return !shownBoard().highestTile().isEmpty() && canMove(shownBoard());
}

QString EditorModel::remark() const
{
    if (shownBoard().highestTile().isEmpty())
        return tr("Tap a cell to put a tile on it.");
    if (!isPlayable())
        return tr("No move is possible in this position.");
    return {};
}

void EditorModel::tap(int cell)
{
    if (cell < 0 || cell >= rowCount())
        return;
    const bool steps = cell == m_draft->selected || shownBoard()[cell].isEmpty();
    select(cell);
    if (steps)
        stepTile(1);
}

void EditorModel::moveSelection(QmlDirection::Value direction)
{
    const auto shifted = [&](int place, int length, QmlDirection::Value back,
                             QmlDirection::Value on) {
        return std::clamp(place + (direction == on) - (direction == back), 0, length - 1);
    };
    select(shownBoard().cellAt(
        shifted(m_draft->selected / columns(), rows(), QmlDirection::Up, QmlDirection::Down),
        shifted(m_draft->selected % columns(), columns(), QmlDirection::Left,
                QmlDirection::Right)));
}

void EditorModel::place(int value)
{
    setTile(Tile::fromExponent(value > 0 ? std::countr_zero(static_cast<unsigned>(value)) : 0));
}

void EditorModel::stepTile(int steps)
{
    constexpr int kinds = Tile::maxExponent + 1;
    const int exponent = shownBoard()[m_draft->selected].exponent() + steps;
    setTile(Tile::fromExponent(std::max(0, exponent) % kinds));
}

void EditorModel::typeDigit(int digit)
{
    const QString last = QString::number(digit);
    for (const QString& digits : {m_typed + last, last}) {
        if (const std::optional<Tile> tile = smallestTileStartingWith(digits)) {
            setTile(*tile);
            m_typed = digits;
            return;
        }
    }
    m_notices->confirm(tr("A tile is a power of two: 2, 4, 8 and so on."));
}

void EditorModel::clear()
{
    m_draft->isEdited = true;
    replace(Board(shownBoard().shape()));
}

void EditorModel::resize(const QString& size)
{
    m_draft->isEdited = true;
    if (const std::optional<Shape> shape = parseShape(size.toStdString());
        shape && twenty48::isPlayable(*shape))
        show(*shape);
}

void EditorModel::take(const QString& position)
{
    m_notices->attempt([&] {
        replace(GameOptions::readAnyPosition(position));
        m_draft->isEdited = true;
        m_narrator->read(this);
    });
}

void EditorModel::startFrom(const BoardModel* model)
{
    if (model->shownBoard() != shownBoard())
        replace(model->shownBoard());
}

void EditorModel::replace(const Board& board)
{
    m_draft->canvas = Board(playableShapes.back());
    copyCorner(board, m_draft->canvas);
    show(board.shape());
}

void EditorModel::show(Shape shape)
{

    m_typed.clear();
    if (std::exchange(m_draft->shape, shape) != shape)
        m_draft->selected = 0;
    Board board(shape);
    copyCorner(m_draft->canvas, board);
    showAtRest(board);
    emit changed();
}

void EditorModel::select(Cell cell)
{
    m_draft->selected = cell;
    m_typed.clear();
    m_narrator->readCell(shownBoard(), cell);
    emit changed();
}

void EditorModel::setTile(Tile tile)
{
    m_draft->isEdited = true;
    m_draft->canvas[m_draft->canvas.cellAt(m_draft->selected / columns(),
                                           m_draft->selected % columns())] = tile;
    show(shownBoard().shape());
    m_narrator->readCell(shownBoard(), m_draft->selected);
}

} // namespace twenty48
