#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/long_run.h"
#include "app/session/library.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

ImportReport Commands::importInto(Library& library, const ImportRequest& request)
{
    LongRun longRun;
    const ImportReport report =
        library.prepareImport(request)->run(longRun.progress(tr("Read %1%.")));
    longRun.clearReport();
    library.finishImport(report);
    for (const QString& problem : report.problems)
        printError(problem);
    return report;
}

ExitCode Commands::importGames(CommandLine& commandLine)
{
    commandLine.addOption(u"mine"_s, tr("Take Twenty48 games as your own, so that they count."));
    commandLine.addOperand(u"FILE..."_s, tr("Game files, replays or backups."));
    if (!commandLine.parse())
        return Success;
    const QStringList paths = commandLine.operands();
    if (paths.isEmpty())
        commandLine.reject(tr("A file name is needed."));

    Library library(commandLine.profile());
    const bool areOwn = commandLine.isSet(u"mine"_s);
    const ImportReport report =
        importInto(library, {.sources = {paths.begin(), paths.end()}, .areOwn = areOwn});
    if (areOwn)
        library.claim(report.unclaimed, true);
    // Brings the cache of records up to date, which the next launch would otherwise have to.
    if (!report.isStopped)
        library.rescan();
    library.flush();
    for (const QString& notice : library.takeNotices())
        printError(notice);
    if (!library.problem().isEmpty())
        printError(library.problem());
    printLine(report.summary());
    if (!areOwn && !report.unclaimed.empty()) {
        printError(tr("%n game(s) will count as someone else's. If you played them, run this again "
                      "with --mine.",
                      nullptr, static_cast<int>(report.unclaimed.size())));
    }
    if (LongRun::isInterrupted && report.isStopped)
        return Interrupted;
    return report.problems.isEmpty() && library.problem().isEmpty() ? Success : BadInput;
}

} // namespace twenty48
