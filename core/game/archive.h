#pragma once

#include "core/game/records.h"

namespace twenty48 {

/// Every game that the player has, and the summaries kept of those that were deleted.
struct Archive {
    /// Newest first.
    std::vector<GameSummary> games;
    std::vector<GameSummary> deleted;
    /// How many files among the games could not be read at all.
    int unreadable = 0;

    /// Adds a game, or brings it up to date.
    void update(const GameSummary& game);
    /// The games of both lists that count, each once, oldest first.
    std::vector<GameSummary> everPlayed() const;
    Records records() const;
};

} // namespace twenty48
