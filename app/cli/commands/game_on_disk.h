#pragma once

#include "app/storage/saved_game.h"
#include "app/storage/scan.h"

namespace twenty48 {

struct GameOnDisk {
    std::unique_ptr<SavedGame> game;
    Scan scan;
};

/// The game that `play` would resume, read without taking the lock or changing a file. Damage is
/// reported on standard error. Throws CommandError if there is no such game.
GameOnDisk readGameInProgress(const DataFolder& folder);

} // namespace twenty48
