#pragma once

#include "app/session/data_folder.h"
#include "app/session/saved_game.h"

namespace twenty48 {

/// The game in progress, read without taking the lock or changing a file. Damage is reported on
/// standard error. Throws CommandError if there is no such game.
std::unique_ptr<SavedGame> readGameInProgress(const DataFolder& folder);

} // namespace twenty48
