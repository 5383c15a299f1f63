#pragma once

#include "core/notation/journal.h"

namespace twenty48 {

// Sync tools and backups leave several files of one game. These compare them by content.

/// Whether `journal` has every line of `earlier`, so that nothing is lost with `earlier`.
bool extends(const Journal& journal, const Journal& earlier);

/// Whether `game` has the start and all the moves of `earlier`, however they were written down.
bool continues(const Game& game, const Game& earlier);

/// The most that `journal` shares with any of `others`, which are copies of it. Nothing if there
/// are none.
std::optional<Overlap> overlapOf(const Journal& journal, const std::vector<const Journal*>& others);

} // namespace twenty48
