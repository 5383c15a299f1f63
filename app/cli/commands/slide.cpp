#include "core/rules/slide.h"
#include "app/base/application.h"
#include "app/base/input_limits.h"
#include "app/base/strings.h"
#include "app/base/text.h"
#include "app/cli/commands/commands.h"
#include "app/messages/wording.h"
#include "app/storage/position_text.h"
#include "core/notation/names.h"
#include "core/notation/position.h"
#include "core/notation/text.h"

#include <cstdio>
#include <iostream>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

/// Like std::getline, but a lone CR ends a line too. It never waits for more than the line.
bool readLine(std::string& line)
{
    static bool isAfterReturn = false;
    std::cout.flush();
    line.clear();
    for (int character = 0; (character = std::getchar()) != EOF;) {
        if (std::exchange(isAfterReturn, character == '\r') && character == '\n')
            continue;
        if (character == '\r' || character == '\n')
            return true;
        if (std::ssize(line) == limits::position) {
            throw CommandError(
                BadInput,
                Commands::tr("A line is too long: the limit is %1 bytes.").arg(limits::position));
        }
        line += static_cast<char>(character);
    }
    return !line.empty();
}

QString slideLine(std::string_view line, const Rules& rules)
{
    const std::size_t gap = line.find_last_of(" \t");
    const std::string_view word = gap == std::string_view::npos ? line : line.substr(gap + 1);
    const auto direction = directionNames.find(toQString(word).toLower().toStdString());
    if (!direction) {
        throw CommandError(
            BadInput,
            Commands::tr("The line must end in a direction (left, right, up or down), not '%1'.")
                .arg(Wording::excerpt(word)));
    }
    const Board board = PositionText::readAny(toQString(line.substr(0, line.size() - word.size())));
    const Slide result = slide(board, *direction, rules);
    return u"%1 %2"_s.arg(toQString(formatPosition(result.board))).arg(result.points);
}

} // namespace

ExitCode Commands::slide(CommandLine& commandLine)
{
    commandLine.setDescription(tr(
        "Reads lines of POSITION DIRECTION (left, right, up or down) and prints POSITION POINTS\n"
        "for each, with no new tile. Example: 2,0,2/0,4,0/0,0,8 left"));
    addRulesOption(commandLine);
    if (!commandLine.parse())
        return Success;
    const Rules chosenRules = rules(commandLine);

    ExitCode exitCode = Success;
    std::string line;
    for (qint64 number = 1; readLine(line); ++number) {
        line = decodeText(std::move(line));
        const std::string_view content = trimmed(line);
        if (content.empty() || content.starts_with('#'))
            continue;
        QString result;
        try {
            result = slideLine(content, chosenRules);
        } catch (const CommandError& error) {
            printError(tr("Line %1: %2").arg(number).arg(error.message()));
            exitCode = error.exitCode();
            continue;
        }
        printLine(result);
    }
    return exitCode;
}

} // namespace twenty48
