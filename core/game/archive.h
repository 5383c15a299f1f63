#pragma once

#include "core/game/ledger.h"
#include "core/game/records.h"

#include <functional>

namespace twenty48 {

/// Every game that the player has, and the summaries kept of those that were deleted.
struct Archive {
    /// Newest first.
    Summaries games{};
    Summaries deleted{};
    Ledger ledger{};

    /// Gives all copies of a game one owner: whoever the player has named, or else the player if
    /// any copy is theirs.
    void settleOwners();
    /// Visits the games of both lists that count, oldest first. Copies of a game are merged into
    /// one, with the best that any of them reached, and with each move counted once.
    void forEachPlayed(const std::function<void(const GameSummary&)>& visit) const;
    Records records() const;
    bool hasOwnCopyOf(const GameSummary& game) const;
    /// How many moves of a seed any of these games has shown the new tiles of.
    int movesSeenOf(Seed seed, const Variant& variant) const;
};

} // namespace twenty48
