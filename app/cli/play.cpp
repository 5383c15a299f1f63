#include "app/cli/board_text.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/cli/terminal_game.h"
#include "app/session/application.h"

namespace twenty48 {

ExitCode Commands::play(CommandLine& commandLine)
{
    GameOptions::addTo(commandLine);
    if (!commandLine.parse())
        return Success;
    Session session(commandLine.profile(), GameOptions::read(commandLine));
    Settings& settings = commandLine.profile().settings();
    if (Terminal::isInteractive())
        TerminalGame(session, settings).playInteractively();
    else
        TerminalGame(session, settings).playFromPipe();

    session.store().sync();
    printLine(BoardText::report(session.journal(), session.bests().unassisted));
    if (const QString& problem = session.store().problem(); !problem.isEmpty())
        printError(tr("The latest moves are not saved. %1").arg(problem));
    return Success;
}

} // namespace twenty48
