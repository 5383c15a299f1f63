#include "app/gui/models/practice_model.h"

#include "app/gui/models/narrator.h"
#include "app/gui/models/notices.h"
#include "app/messages/wording.h"
#include "app/options/game_options.h"
#include "app/session/session.h"
#include "app/settings/settings.h"
#include "core/coach/level.h"
#include "core/notation/shape_names.h"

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

PracticeModel::PracticeModel(Services& services)
    : m_session(services.session()),
      m_settings(services.settings()),
      m_notices(services.notices()),
      m_narrator(services.narrator())
{
    connect(&services, &Services::languageChanged, this, &PracticeModel::retranslate);
}

bool PracticeModel::isPlayable() const
{
    return !shownBoard().highestTile().isEmpty() && canMove(shownBoard());
}

QString PracticeModel::remark() const
{
    if (shownBoard().highestTile().isEmpty())
        return tr("Tap a cell to put a tile on it.");
    if (!isPlayable())
        return tr("No move is possible in this position.");
    return tr("Rules: %1. A game from here counts as assisted.")
        .arg(Wording::rulesTitle(rulesName(m_settings.variant().rules)));
}

void PracticeModel::retranslate()
{
    emit changed();
    emit m_hint.changed();
}

void PracticeModel::open()
{
    if (!m_isEdited)
        replace(m_session.game().board());
    emit changed();
}

void PracticeModel::close()
{
    m_coach.reset();
    m_hint.show({});
}

void PracticeModel::tap(int cell)
{
    if (cell < 0 || cell >= rowCount())
        return;
    const bool steps = cell == m_selected || shownBoard()[cell].isEmpty();
    select(cell);
    if (steps)
        stepTile(1);
}

void PracticeModel::moveSelection(QmlDirection::Value direction)
{
    const auto shifted = [&](int place, int length, QmlDirection::Value back,
                             QmlDirection::Value on) {
        return std::clamp(place + (direction == on) - (direction == back), 0, length - 1);
    };
    select(shownBoard().cellAt(
        shifted(m_selected / columns(), rows(), QmlDirection::Up, QmlDirection::Down),
        shifted(m_selected % columns(), columns(), QmlDirection::Left, QmlDirection::Right)));
}

void PracticeModel::place(int value)
{
    setTile(Tile::fromExponent(value > 0 ? std::countr_zero(static_cast<unsigned>(value)) : 0));
}

void PracticeModel::stepTile(int steps)
{
    constexpr int kinds = Tile::maxExponent + 1;
    const int exponent = shownBoard()[m_selected].exponent() + steps;
    setTile(Tile::fromExponent(std::max(0, exponent) % kinds));
}

void PracticeModel::typeDigit(int digit)
{
    const QString last = QString::number(digit);
    for (const QString& digits : {m_typed + last, last}) {
        if (const std::optional<Tile> tile = smallestTileStartingWith(digits)) {
            setTile(*tile);
            m_typed = digits;
            return;
        }
    }
    m_notices.confirm(tr("A tile is a power of two: 2, 4, 8 and so on."));
}

void PracticeModel::clear()
{
    m_isEdited = true;
    replace(Board(shownBoard().shape()));
}

void PracticeModel::resize(const QString& size)
{
    m_isEdited = true;
    if (const std::optional<Shape> shape = parseShape(size.toStdString());
        shape && twenty48::isPlayable(*shape))
        show(*shape);
}

void PracticeModel::take(const QString& position)
{
    m_notices.attempt([&] {
        replace(GameOptions::readAnyPosition(position));
        m_isEdited = true;
        m_narrator.read(this);
    });
}

void PracticeModel::askCoach()
{
    if (!isPlayable())
        return;
    if (!m_coach) {
        m_coach = std::make_unique<AsyncCoach>();
        connect(m_coach.get(), &AsyncCoach::failed, &m_notices, &Notices::warn);
        connect(m_coach.get(), &AsyncCoach::answered, this, [this](const Advice& advice) {
            if (isGameInProgress())
                m_session.noteHint();
            else
                m_session.library().noteAdvice(shownBoard());
            m_hint.show(explained(advice));
            m_narrator.tellOfHint(explained(advice));
            emit changed();
        });
        connect(m_coach.get(), &AsyncCoach::refined, this, [this](const Advice& advice) {
            m_hint.show(explained(advice));
            if (advice.solution || advice.isSolvedWhole)
                m_narrator.tellOfHint(explained(advice));
        });
    }
    m_coach->ask(shownBoard(), m_settings.variant().rules, hintBudget);
}

Hint PracticeModel::explained(const Advice& advice) const
{
    return explain(advice, shownBoard(), m_settings.variant().rules);
}

void PracticeModel::play()
{
    if (isPlayable())
        m_session.startNewGame({.position = shownBoard()});
}

void PracticeModel::replace(const Board& board)
{
    m_canvas = Board(Board::maxSize);
    copyCorner(board, m_canvas);
    show(board.shape());
}

void PracticeModel::show(Shape shape)
{
    if (m_coach)
        m_coach->cancel();
    m_hint.show({});
    m_typed.clear();
    if (shape != shownBoard().shape())
        m_selected = 0;
    Board board(shape);
    copyCorner(m_canvas, board);
    showAtRest(board);
    emit changed();
}

void PracticeModel::select(Cell cell)
{
    m_selected = cell;
    m_typed.clear();
    m_narrator.readCell(shownBoard(), cell);
    emit changed();
}

void PracticeModel::setTile(Tile tile)
{
    m_isEdited = true;
    m_canvas[m_canvas.cellAt(m_selected / columns(), m_selected % columns())] = tile;
    show(shownBoard().shape());
    m_narrator.readCell(shownBoard(), m_selected);
}

bool PracticeModel::isGameInProgress() const
{
    return shownBoard() == m_session.game().board() && !m_session.game().isOver();
}

} // namespace twenty48
