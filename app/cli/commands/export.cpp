#include "app/cli/commands/commands.h"
#include "app/cli/commands/game_on_disk.h"
#include "app/storage/backups.h"
#include "app/storage/game_file.h"
#include "app/storage/replay_file.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

ExitCode Commands::exportGame(CommandLine& commandLine)
{
    commandLine.addOption(u"all"_s, tr("Write all games and records, as one file."));
    commandLine.addOption(u"format"_s, tr("t48 (the default), or verse for a 2048Verse replay."),
                          u"FORMAT"_s);
    commandLine.addOperand(u"FILE"_s, tr("Where to write it."));
    if (!commandLine.parse())
        return Success;
    if (commandLine.operand().isEmpty())
        commandLine.reject(tr("A file name is needed."));
    const QString format =
        commandLine.isSet(u"format"_s) ? commandLine.value(u"format"_s).toLower() : u"t48"_s;
    if (format != u"t48" && format != u"verse")
        commandLine.reject(
            tr("--format takes t48 or verse, not '%1'.").arg(commandLine.value(u"format"_s)));
    if (format == u"verse" && commandLine.isSet(u"all"_s))
        commandLine.reject(tr("A 2048Verse replay holds one game, so it cannot go with --all."));

    const Profile& profile = commandLine.profile();
    const DataFolder& folder = profile.dataFolder();
    if (commandLine.isSet(u"all"_s)) {
        profile.exportTo(commandLine.operand(), GameFile::format(collectBackup(folder)));
        return Success;
    }
    const auto game = readGameInProgress(folder).game;
    profile.exportTo(commandLine.operand(), format == u"verse" ? ReplayFile::format(game->journal())
                                                               : game->journal().text());
    return Success;
}

} // namespace twenty48
