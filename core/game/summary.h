#pragma once

#include "core/game/daily.h"
#include "core/game/record_times.h"

#include <algorithm>
#include <string>

namespace twenty48 {

/// How much two copies of a game had in common before they parted ways.
struct Overlap {
    int moves = 0;
    std::int64_t playedMs = 0;

    bool operator==(const Overlap&) const = default;
};

/// What the history, records and statistics need to know of one game.
struct GameSummary {
    /// The file's name without its suffix. It is unique in the history.
    std::string name;
    /// The size of the file, in bytes. A summary is out of date once that has changed.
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
    /// Whether it made 2048 at any time. A game from a chosen position is never a win.
    bool isWin = false;
    bool isImported = false;
    /// If it is an attempt at a daily challenge.
    std::optional<Day> day{};
    /// From the journal's header, so the same in every copy. Without it, the name must do.
    std::optional<std::uint64_t> id{};
    /// If it has parted from another copy: the part that the other copy counts already.
    std::optional<Overlap> overlap{};
    /// When its file was written, or 0 if that cannot be relied on.
    std::int64_t modifiedMs = 0;
    /// Whether only a part of its file can be read.
    bool isDamaged = false;
    /// Game::playerPeak(), if the game is assisted. Summaries of format 1 may lack it even then.
    std::optional<Peak> assistedPlayerPeak{};
    /// Timeline::recordTimes(). Summaries of format 1 may lack it.
    std::optional<RecordTimes> recordTimes{};

    /// Copies of one game are the same game, even if they have parted ways.
    bool isSameGame(const GameSummary& other) const
    {
        if (!id || !other.id)
            return name == other.name;
        return id == other.id && startedMs == other.startedMs && day == other.day &&
               isImported == other.isImported;
    }

    Variant variant() const { return Variant::of(board.shape(), rules); }
    bool isOver() const { return status == Status::Ended || status == Status::Stuck; }
    bool isAssisted() const { return !assistedPeak.tile.isEmpty(); }
    /// Whether it enters the statistics and stays in the records.
    bool counts() const { return moves > 0 && !isImported; }
    Peak peak() const
    {
        return {std::max(unassistedPeak.score, assistedPeak.score),
                std::max(unassistedPeak.tile, assistedPeak.tile)};
    }

    /// As in Game.
    Peak playerPeak() const { return assistedPlayerPeak.value_or(unassistedPeak); }
    /// If not, an earlier release wrote it, and the game's journal has more to tell.
    bool isComplete() const { return recordTimes && (!isAssisted() || assistedPlayerPeak); }

    bool operator==(const GameSummary&) const = default;
};

} // namespace twenty48
