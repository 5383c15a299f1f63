#include "app/options/game_options.h"

#include "app/base/command_error.h"
#include "app/base/strings.h"
#include "app/messages/wording.h"
#include "app/options/command_line.h"
#include "app/storage/game_file.h"
#include "core/notation/position.h"

#include <limits>

using namespace Qt::StringLiterals;

namespace twenty48 {

void GameOptions::addTo(CommandLine& commandLine)
{
    commandLine.addOption(u"new"_s, tr("Start a new game. The next four imply it."));
    commandLine.addOption(u"size"_s, tr("Play on an N×N board, from 3 to 8."), u"N"_s);
    commandLine.addOption(u"rules"_s, tr("One of %1.").arg(Wording::presetNameList()), u"PRESET"_s);
    commandLine.addOption(u"seed"_s, tr("The same seed deals the same tiles."), u"N"_s);
    commandLine.addOption(u"position"_s, tr("Start from P, such as 2,0,2/0,4,0/0,0,8."), u"P"_s);
    commandLine.addOption(u"daily"_s, tr("Play today's daily challenge."));
    commandLine.addOperand(u"[FILE]"_s, tr("A game file or 2048Verse replay to open."));
}

Launch GameOptions::read(CommandLine& commandLine)
{
    GameRequest request;
    std::optional<int> size = readSize(commandLine);
    if (commandLine.isSet(u"seed"_s))
        request.seed = commandLine.number(u"seed"_s, 0, std::numeric_limits<Seed>::max());
    request.position = readStart(commandLine);
    if (request.position)
        size = request.position->size();

    Settings& settings = commandLine.profile().settings();
    const bool hasRules = commandLine.isSet(u"rules"_s);
    if (hasRules)
        settings.setPreset(toQString(rulesName(commandLine.preset(u"rules"_s))),
                           Settings::Keep::ThisRun);
    if (size)
        settings.setBoardSize(*size, Settings::Keep::ThisRun);

    const bool isNew = size || hasRules || request.seed || commandLine.isSet(u"new"_s);
    const QString path = commandLine.operand();
    const bool isDaily = commandLine.isSet(u"daily"_s);
    if (isDaily && (isNew || !path.isEmpty()))
        commandLine.reject(tr("--daily cannot go with a file or the options for a new game."));
    if (path.isEmpty())
        return {.newGame = isNew ? std::optional(request) : std::nullopt, .isDaily = isDaily};
    if (isNew)
        commandLine.reject(tr("A file cannot be opened together with the options for a new game."));
    return {.file = GameFile::readAny(path)};
}

std::optional<int> GameOptions::readSize(const CommandLine& commandLine)
{
    if (!commandLine.isSet(u"size"_s))
        return std::nullopt;
    return static_cast<int>(commandLine.number(u"size"_s, Board::minSize, Board::maxSize));
}

std::optional<Board> GameOptions::readStart(const CommandLine& commandLine)
{
    if (!commandLine.isSet(u"position"_s))
        return std::nullopt;
    const Board position = readPosition(commandLine.value(u"position"_s));
    if (const std::optional<int> size = readSize(commandLine); size && *size != position.size()) {
        commandLine.reject(
            tr("--size is %1, but the position is %2×%2.").arg(*size).arg(position.size()));
    }
    return position;
}

Board GameOptions::readAnyPosition(const QString& text)
{
    if (text.size() > limits::position) {
        throw CommandError(BadInput,
                           tr("That is too long to be a position: the limit is %1 characters.")
                               .arg(limits::position));
    }
    const auto parsed = parsePosition(text.toStdString());
    if (const auto* error = std::get_if<PositionError>(&parsed))
        throw CommandError(BadInput, Wording::describe(*error));
    return std::get<Board>(parsed);
}

Board GameOptions::readPosition(const QString& text)
{
    const Board board = readAnyPosition(text);
    if (board.highestTile().isEmpty())
        throw CommandError(BadInput, tr("The position has no tiles, so it cannot be played."));
    return board;
}

} // namespace twenty48
