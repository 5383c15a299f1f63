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
    Scan scan = scanFolder(folder, {.current = game->summary(), .currentStamp = game->stamp()});
    if (auto further = followCopies(folder, scan, *game))
        game = std::move(further);
    // As the game would find it: with its owner, and assisted if its next tiles have been seen.
    Journal& journal = game->journal();
    journal.setImported(!scan.archive.hasOwnCopyOf(journal.summary()));
    const GameSetup& setup = journal.header().setup;
    if (!journal.game().isAssisted() &&
        std::max(scan.archive.movesSeenOf(setup.seed, setup.variant()),
                 scan.archive.ledger.movesSeenOf(setup.seed, setup.variant())) >
            journal.game().furthestMove() &&
        !journal.game().isFinished())
        journal.noteHint(0);
    if (!game->damage().isEmpty()) {
        printError(game->damage());
        printError(Commands::tr("Only the part before that line is used."));
    }
    return {std::move(game), std::move(scan)};
}

} // namespace twenty48
