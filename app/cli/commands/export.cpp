#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/game_on_disk.h"
#include "app/cli/commands/long_run.h"
#include "app/storage/backup_writer.h"
#include "app/storage/replay_file.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

ExitCode Commands::backUp(const Profile& profile, const QString& path)
{
    profile.checkMayWrite(path);
    LongRun longRun;
    const BackupReport report =
        beginBackup(profile.dataFolder(), path)->run(longRun.progress(tr("Backed up %1%.")));
    longRun.clearReport();
    for (const QString& problem : report.problems)
        printError(problem);
    // FILE may be standard output, and a backup that is whole needs no word.
    if (report.isStopped || !report.problems.isEmpty() || !report.earlierBackup.isEmpty())
        printError(report.summary());
    return report.isStopped ? Interrupted : report.problems.isEmpty() ? Success : BadInput;
}

ExitCode Commands::exportGame(CommandLine& commandLine)
{
    commandLine.addOption(u"all"_s, tr("Write all games and records, as one file."));
    commandLine.addOption(u"format"_s,
                          tr("t48, or verse for a 2048Verse replay. By default the name decides."),
                          u"FORMAT"_s);
    commandLine.addOperand(u"FILE"_s, tr("Where to write it."));
    if (!commandLine.parse())
        return Success;
    if (commandLine.operand().isEmpty())
        commandLine.reject(tr("A file name is needed."));
    const bool isNamedReplay =
        ReplayFile::isNameOfOne(commandLine.operand()) && !commandLine.isSet(u"all"_s);
    const QString format = commandLine.isSet(u"format"_s) ? commandLine.value(u"format"_s).toLower()
                           : isNamedReplay                ? u"verse"_s
                                                          : u"t48"_s;
    if (format != u"t48" && format != u"verse")
        commandLine.reject(
            tr("--format takes t48 or verse, not '%1'.").arg(commandLine.value(u"format"_s)));
    if (format == u"verse" && commandLine.isSet(u"all"_s))
        commandLine.reject(tr("A 2048Verse replay holds one game, so it cannot go with --all."));

    const Profile& profile = commandLine.profile();
    if (commandLine.isSet(u"all"_s))
        return backUp(profile, commandLine.operand());
    const auto game = readGameInProgress(profile.dataFolder()).game;
    const Journal& journal = game->journal();
    profile.exportTo(commandLine.operand(),
                     format == u"verse" ? ReplayFile::format(journal)
                                        : journal.ownedBy(!journal.header().isImported).text());
    return Success;
}

} // namespace twenty48
