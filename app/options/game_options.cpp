#include "app/options/game_options.h"

#include "app/base/calendar.h"
#include "app/base/command_error.h"
#include "app/base/strings.h"
#include "app/messages/wording.h"
#include "app/options/command_line.h"
#include "app/storage/game_file.h"
#include "app/storage/position_text.h"
#include "core/notation/shape_names.h"

#include <limits>

using namespace Qt::StringLiterals;

namespace twenty48 {

void GameOptions::addTo(CommandLine& commandLine)
{
    commandLine.addOption(u"new"_s, tr("Start a new game. The next four imply it."));
    addSizeOption(commandLine);
    commandLine.addOption(u"rules"_s, tr("One of %1.").arg(Wording::presetNameList()), u"PRESET"_s);
    commandLine.addOption(u"seed"_s, tr("The same seed deals the same tiles."), u"N"_s);
    commandLine.addOption(u"position"_s, tr("Start from P, such as 2,0,2/0,4,0/0,0,8."), u"P"_s);
    commandLine.addOption(u"daily"_s, tr("Play today's daily challenge."));
    commandLine.addOperand(u"[FILE]"_s, tr("A game file or replay to open."));
}

void GameOptions::addSizeOption(CommandLine& commandLine)
{
    commandLine.addOption(u"size"_s, tr("Play on an N×N board, from 3 to 8; or on 2x4 or 3x4."),
                          u"N"_s);
}

Launch GameOptions::read(CommandLine& commandLine)
{
    GameRequest request;
    std::optional<Shape> size = readSize(commandLine);
    if (commandLine.isSet(u"seed"_s))
        request.seed = commandLine.number(u"seed"_s, 0, std::numeric_limits<Seed>::max());
    request.position = readStart(commandLine);
    if (request.position)
        size = request.position->shape();

    const std::optional<Rules> rules = commandLine.isSet(u"rules"_s)
                                           ? std::optional(commandLine.preset(u"rules"_s))
                                           : std::nullopt;

    const bool isNew = size || rules || request.seed || commandLine.isSet(u"new"_s);
    const QString path = commandLine.operand();
    if (commandLine.isSet(u"daily"_s)) {
        if (isNew || !path.isEmpty())
            commandLine.reject(tr("--daily cannot go with a file or the options for a new game."));
        return {.daily = today()};
    }
    if (isNew && !path.isEmpty())
        commandLine.reject(tr("A file cannot be opened together with the options for a new game."));

    Settings& settings = commandLine.profile().settings();
    if (rules)
        settings.setPreset(toQString(rulesName(*rules)), Settings::Keep::ThisRun);
    if (size)
        settings.setShape(*size, Settings::Keep::ThisRun);
    if (path.isEmpty())
        return {.newGame = isNew ? std::optional(request) : std::nullopt};
    FileContents contents = GameFile::readAny(path);
    if (const Board* position = std::get_if<Board>(&contents))
        settings.setShape(position->shape(), Settings::Keep::ThisRun);
    return {.file = std::move(contents)};
}

std::optional<Shape> GameOptions::readSize(const CommandLine& commandLine)
{
    if (!commandLine.isSet(u"size"_s))
        return std::nullopt;
    const QString typed = commandLine.value(u"size"_s);
    const std::optional<Shape> shape =
        parseShape(typed.trimmed().toLower().replace(u'×', u'x').toStdString());
    if (!shape || !isPlayable(*shape))
        commandLine.reject(
            tr("--size takes a whole number from 3 to 8, or 2x4 or 3x4, not '%1'.").arg(typed));
    return shape;
}

std::optional<Board> GameOptions::readStart(const CommandLine& commandLine)
{
    if (!commandLine.isSet(u"position"_s))
        return std::nullopt;
    const Board position = readPosition(commandLine.value(u"position"_s));
    if (const std::optional<Shape> size = readSize(commandLine);
        size && *size != position.shape()) {
        commandLine.reject(
            tr("--size is %1, but the position is %2.")
                .arg(toQString(formatSize(*size)), Wording::shapeTitle(position.shape())));
    }
    return position;
}

Board GameOptions::readAnyPosition(const QString& text)
{
    if (GameFile::isGameText(text))
        throw CommandError(BadInput,
                           tr("That is a whole game, not a position. Open it as a file."));
    return PositionText::readAny(text);
}

Board GameOptions::readPosition(const QString& text)
{
    return GameFile::isGameText(text) ? readAnyPosition(text) : PositionText::read(text);
}

} // namespace twenty48
