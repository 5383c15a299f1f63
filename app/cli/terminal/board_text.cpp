#include "app/cli/terminal/board_text.h"

#include "app/base/strings.h"
#include "app/cli/terminal/terminal.h"
#include "app/messages/wording.h"
#include "core/notation/position.h"

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

struct Colours {
    int background;
    int text;
};

// By exponent: the nearest of a terminal's 256 colours to the window's palette.
constexpr std::array<Colours, Tile::maxExponent + 1> tileColours{{
    {238, 246}, {231, 16}, {223, 16}, {221, 16}, {209, 16}, {160, 231}, {125, 231},
    {91, 231},  {26, 231}, {24, 231}, {22, 231}, {226, 16}, {234, 221}, {88, 223},
    {53, 225},  {18, 189}, {23, 159}, {58, 193}, {16, 231}, {218, 16},  {183, 16},
    {117, 16},  {79, 16},  {191, 16}, {210, 16}, {206, 16}, {253, 16},
}};

QString labelOf(Tile tile)
{
    return tile.isEmpty() ? u"."_s : QString::number(tile.value());
}

QString painted(const QString& text, Tile tile)
{
    const Colours colours = tileColours.at(static_cast<std::size_t>(tile.exponent()));
    return u"\x1b[1;48;5;%1;38;5;%2m"_s.arg(colours.background).arg(colours.text) + text +
           u"\x1b[0m"_s;
}

} // namespace

QStringList BoardText::heading(const Journal& journal, const std::optional<Peak>& best)
{
    QStringList figures{tr("Score %1").arg(journal.game().score())};
    if (best)
        figures << tr("Best %1").arg(best->score);
    figures << tr("Moves %1").arg(journal.game().moveCount());
    if (const Timeline& timeline = journal.timeline();
        timeline.isKnown() && timeline.playedMs() >= 1000)
        figures << tr("Time %1").arg(Wording::duration(timeline.playedMs()));
    return {Wording::gameTitle(journal.summary()), figures.join(u"   "_s)};
}

QStringList BoardText::grid(const Board& board, Style style)
{
    // Only ASCII, whose width every terminal agrees on. Wide enough that 2048 shifts nothing.
    const qsizetype width =
        std::max<qsizetype>(4, QString::number(board.highestTile().value()).size()) + 2;
    const QString rule = (u'+' + QString(width, u'-')).repeated(board.columns()) + u'+';
    const auto line = [&](int row, bool hasDigits) {
        QString text;
        for (int column = 0; column < board.columns(); ++column) {
            const Tile tile = board[board.cellAt(row, column)];
            const QString label = hasDigits ? labelOf(tile) : QString();
            if (style.isColoured)
                text += painted(label.rightJustified((width + label.size() + 2) / 2)
                                    .leftJustified(width + 1),
                                tile) +
                        u' ';
            else
                text += u'|' + label.rightJustified(width - 1) + u' ';
        }
        return style.isColoured ? text : text + u'|';
    };

    QStringList lines;
    for (int row = 0; row < board.rows(); ++row) {
        if (!style.isColoured && (style.isRoomy || row == 0))
            lines << rule;
        if (style.isColoured && style.isRoomy)
            lines << line(row, false) << line(row, true) << line(row, false);
        else
            lines << line(row, true);
    }
    return style.isColoured ? lines : lines << rule;
}

QStringList BoardText::bareGrid(const Board& board, bool isColoured)
{
    const qsizetype width = QString::number(board.highestTile().value()).size();
    QStringList lines;
    for (int row = 0; row < board.rows(); ++row) {
        QStringList cells;
        for (int column = 0; column < board.columns(); ++column) {
            const Tile tile = board[board.cellAt(row, column)];
            const QString label = labelOf(tile).rightJustified(width);
            cells << (isColoured ? painted(label, tile) : label);
        }
        lines << cells.join(u' ');
    }
    return lines;
}

QString BoardText::report(const Journal& journal, const std::optional<Peak>& best)
{
    const Game& game = journal.game();
    QStringList lines = heading(journal, best) + grid(game.board(), {.isColoured = mayUseColour()});
    if (game.status() != Status::Playing)
        lines << Wording::statusTitle(game.status());
    return (lines << toQString(formatPosition(game.board()))).join(u'\n');
}

bool BoardText::mayUseColour()
{
    return Terminal::canDraw() && qEnvironmentVariableIsEmpty("NO_COLOR");
}

} // namespace twenty48
