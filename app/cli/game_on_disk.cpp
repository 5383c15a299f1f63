#include "app/cli/game_on_disk.h"

#include "app/cli/commands.h"
#include "app/session/application.h"

namespace twenty48 {

std::unique_ptr<SavedGame> readGameInProgress(const DataFolder& folder)
{
    const QString name = folder.currentName();
    if (name.isEmpty())
        throw CommandError(
            BadInput,
            Commands::tr("There is no game in progress. Start one with: twenty48-cli play"));
    auto game = SavedGame::load(folder, name);
    if (const QString damage = game->takeDamage(); !damage.isEmpty()) {
        printError(damage);
        printError(Commands::tr("Only the part before that line is used."));
    }
    return game;
}

} // namespace twenty48
