#pragma once

#include "core/game/records.h"

#include <functional>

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
    /// The games of both lists that count, oldest first. Copies of a game are merged into one,
    /// with the best that any of them reached, and with each move counted once.
    std::vector<GameSummary> everPlayed() const;
    /// The same, without making a list.
    void forEachPlayed(const std::function<void(const GameSummary&)>& visit) const;
    Records records() const;
};

} // namespace twenty48
