#pragma once

#include "app/storage/saved_game.h"
#include "app/storage/scan.h"

namespace twenty48 {

/// The names under which files of a game may lie: those that the program would give them, and
/// those that the scan, if there is one, has found. Not all of them need exist.
QStringList possibleNames(const DataFolder& folder, const Scan* scan, std::uint64_t id);

/// Returns the furthest copy that goes on from `game`, or null if there is none. That copy, or else
/// `game`, gets any time that a shorter copy has over it.
std::unique_ptr<SavedGame> followCopies(const DataFolder& folder, const Scan& scan,
                                        SavedGame& game);

} // namespace twenty48
