#include "app/cli/commands/commands.h"
#include "app/cli/commands/game_on_disk.h"
#include "app/storage/backups.h"
#include "app/storage/game_file.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

ExitCode Commands::exportGame(CommandLine& commandLine)
{
    commandLine.addOption(u"all"_s, tr("Write all games and records, as one file."));
    commandLine.addOperand(u"FILE"_s, tr("Where to write it."));
    if (!commandLine.parse())
        return Success;
    if (commandLine.operand().isEmpty())
        commandLine.reject(tr("A file name is needed."));
    const Profile& profile = commandLine.profile();
    const DataFolder& folder = profile.dataFolder();
    profile.exportTo(commandLine.operand(),
                     commandLine.isSet(u"all"_s)
                         ? GameFile::format(collectBackup(folder))
                         : readGameInProgress(folder).game->journal().text());
    return Success;
}

} // namespace twenty48
