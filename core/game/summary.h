#pragma once

#include "core/game/daily.h"

#include <algorithm>
#include <string>

namespace twenty48 {

/// What the history, records and statistics need to know of one game.
struct GameSummary {
    /// Tells the game from every other that the player has.
    std::string name;
    /// Of its journal, in bytes: a summary is out of date once that has changed.
    std::int64_t journalSize = 0;
    /// Since 1970, in UTC.
    std::int64_t startedMs = 0;
    std::int64_t playedMs = 0;
    Rules rules;
    Board board;
    Score score = 0;
    /// Those that have been undone too, but not those that a retry has inherited.
    int moves = 0;
    Status status = Status::Playing;
    Peak unassistedPeak;
    Peak assistedPeak;
    /// Whether it made 2048 at any time, and did not start with it.
    bool isWin = false;
    bool isImported = false;
    /// If it is an attempt at a daily challenge.
    std::optional<Day> day{};

    Variant variant() const { return {board.size(), rules}; }
    bool isOver() const { return status == Status::Ended || status == Status::Stuck; }
    bool isAssisted() const { return !assistedPeak.tile.isEmpty(); }
    /// Whether it enters the statistics and stays in the records.
    bool counts() const { return moves > 0 && !isImported; }
    Peak peak() const
    {
        return {std::max(unassistedPeak.score, assistedPeak.score),
                std::max(unassistedPeak.tile, assistedPeak.tile)};
    }

    bool operator==(const GameSummary&) const = default;
};

} // namespace twenty48
