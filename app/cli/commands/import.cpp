#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/long_run.h"
#include "app/session/import_tally.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

ExitCode Commands::importGames(CommandLine& commandLine)
{
    commandLine.addOperand(u"FILE..."_s, tr("Game files, replays or backups."));
    if (!commandLine.parse())
        return Success;
    const QStringList paths = commandLine.operands();
    if (paths.isEmpty())
        commandLine.reject(tr("A file name is needed."));

    Session session(commandLine.profile());
    LongRun longRun;
    ImportTally tally;
    while (tally.files < paths.size() && !LongRun::isInterrupted()) {
        tally.add(paths[tally.files], session);
        if (longRun.isReportDue())
            longRun.report(tr("%1 of %2 files.").arg(tally.files).arg(paths.size()),
                           1.0 * tally.files / static_cast<double>(paths.size()));
    }
    longRun.clearReport();

    SaveQueue& queue = session.store().queue();
    queue.flush();
    for (const QString& problem : tally.failures + session.takeNotices())
        printError(problem);
    if (queue.areMovesAtRisk())
        throw CommandError(BadInput, tr("The games are not saved. %1").arg(queue.problem()));
    printLine(tally.summary());
    if (tally.files < paths.size())
        return Interrupted;
    return tally.failures.isEmpty() ? Success : BadInput;
}

} // namespace twenty48
