#include "app/storage/position_text.h"

#include "app/base/command_error.h"
#include "app/base/input_limits.h"
#include "app/messages/wording.h"
#include "core/notation/position.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

bool isAndstatusGame(const QString& text)
{
    return text.contains(u"org.andstatus.game2048") || text.contains(u"\"finalBoard\"");
}

bool isGameState(const QString& text)
{
    return text.contains(u"\"grid") && text.contains(u"\"cells");
}

bool isLink(const QString& text)
{
    return (text.contains(u"://") || text.contains(u"2048verse.com/")) &&
           !text.contains(u"2048verse.com/p/");
}

} // namespace

Board PositionText::read(const QString& text)
{
    const Board board = readAny(text);
    if (board.highestTile().isEmpty())
        throw CommandError(BadInput, tr("The position has no tiles, so it cannot be played."));
    return board;
}

Board PositionText::readAny(const QString& text)
{
    const QString start = text.left(limits::position);
    if (isAndstatusGame(start)) {
        throw CommandError(BadInput,
                           tr("That is a game of 2048 Open Fun Game (andstatus/game2048), "
                              "which Twenty48 does not read."));
    }
    if (text.size() > limits::position) {
        throw CommandError(BadInput,
                           tr("That is too long to be a position: the limit is %1 characters.")
                               .arg(limits::position));
    }
    if (isGameState(text))
        return readGameState(text);
    const auto parsed = parsePosition(text.toStdString());
    if (const auto* error = std::get_if<PositionError>(&parsed)) {
        throw CommandError(
            BadInput, isLink(text) ? tr("That is a link, and Twenty48 does not go online. Open "
                                        "it in a browser, and copy or download the replay.")
                                   : Wording::describe(*error));
    }
    return std::get<Board>(parsed);
}

bool PositionText::isForeign(const QString& text)
{
    return isAndstatusGame(text) || isGameState(text) ||
           (isLink(text) && !text.trimmed().contains(u'\n'));
}

/// The original web game's save, which lists its cells by columns.
Board PositionText::readGameState(const QString& text)
{
    // A browser's console shows it in quotes, and may escape those inside.
    QString json = text.mid(text.indexOf(u'{')).remove(u'\\');
    json.truncate(json.lastIndexOf(u'}') + 1);
    const QJsonArray columns = QJsonDocument::fromJson(json.toUtf8())[u"grid"][u"cells"].toArray();
    const auto isSquare = [&columns](const QJsonValue& column) {
        return column.toArray().size() == columns.size();
    };
    if (columns.isEmpty() || !std::ranges::all_of(columns, isSquare))
        throw CommandError(BadInput, tr("That save of the original 2048 is cut short or damaged."));
    QStringList rows;
    for (qsizetype row = 0; row < columns.size(); ++row) {
        QStringList cells;
        for (const QJsonValue column : columns)
            cells << (column[row].isNull() ? u"0"_s : column[row][u"value"].toVariant().toString());
        rows << cells.join(u',');
    }
    return readAny(rows.join(u'/'));
}

} // namespace twenty48
