#include "app/cli/commands/commands.h"
#include "app/cli/commands/game_on_disk.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

ExitCode Commands::exportGame(CommandLine& commandLine)
{
    commandLine.addOperand(u"FILE"_s, tr("Where to write it."));
    if (!commandLine.parse())
        return Success;
    if (commandLine.operand().isEmpty())
        commandLine.reject(tr("A file name is needed."));
    const Profile& profile = commandLine.profile();
    profile.exportGame(readGameInProgress(profile.dataFolder()).game->journal(),
                       commandLine.operand());
    return Success;
}

} // namespace twenty48
