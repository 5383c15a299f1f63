#include "app/cli/commands/game_on_disk.h"

#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/storage/game_copies.h"

namespace twenty48 {

GameOnDisk readGameInProgress(const DataFolder& folder)
{
    const QString name = folder.currentName();
    if (name.isEmpty())
        throw CommandError(
            BadInput,
            Commands::tr("There is no game in progress. Start one with: twenty48-cli play"));
    auto game = SavedGame::load(folder, name);
    const Scan scan =
        scanFolder(folder, {.current = game->summary(), .currentStamp = game->stamp()});
    if (auto longer = loadLongerCopy(folder, scan, *game))
        game = std::move(longer);
    if (!game->damage().isEmpty()) {
        printError(game->damage());
        printError(Commands::tr("Only the part before that line is used."));
    }
    return {std::move(game), scan.records};
}

} // namespace twenty48
