#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/long_run.h"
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
    const Launch launch = GameOptions::read(commandLine);
    Library library(commandLine.profile());
    const auto* backup = launch.file ? std::get_if<BackupSource>(&*launch.file) : nullptr;
    const ImportReport restored = backup ? importInto(library, {{*backup}}) : ImportReport();
    if (restored.isStopped && LongRun::isInterrupted)
        return Interrupted;
    Session session(library, launch);
    session.resumeRestored(restored);
    Settings& settings = commandLine.profile().settings();
    if (Terminal::isInteractive())
        TerminalGame(session, settings).playInteractively();
    else
        TerminalGame(session, settings).playFromPipe();

    library.flush();
    for (const QString& notice : library.takeNotices())
        printError(notice);
    if (library.areMovesAtRisk())
        printError(tr("The latest moves are not saved. %1").arg(library.problem()));
    printStyled(BoardText::report(session.journal(), session.bests().unassisted));
    return library.areMovesAtRisk() ? BadInput : Success;
}

} // namespace twenty48
