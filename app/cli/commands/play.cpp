#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/cli/terminal/board_text.h"
#include "app/cli/terminal/terminal.h"
#include "app/cli/terminal/terminal_game.h"
#include "app/options/game_options.h"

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

    SaveQueue& queue = session.store().queue();
    queue.flush();
    for (const QString& notice : session.takeNotices())
        printError(notice);
    if (queue.areMovesAtRisk())
        printError(tr("The latest moves are not saved. %1").arg(queue.problem()));
    printStyled(BoardText::report(session.journal(), session.bests().unassisted));
    return queue.areMovesAtRisk() ? BadInput : Success;
}

} // namespace twenty48
