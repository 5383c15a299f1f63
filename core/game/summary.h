#pragma once

#include "core/game/copy_notes.h"
#include "core/game/daily.h"
#include "core/game/record_times.h"

#include <algorithm>
#include <string>
#include <vector>

namespace twenty48 {

/// What the history, records and statistics need to know of one game. A long history holds many, so
/// the fields are in an order that leaves few gaps.
struct GameSummary {
    /// The file's name without its suffix. It is unique in the history.
    std::string name{};
    /// From the journal's header, so the same in every copy. Without it, the name must do.
    std::optional<std::uint64_t> id{};
    /// Older summaries lack it, and then the three counts after `moves` too.
    std::optional<Seed> seed{};
    /// The size of the file, in bytes. A summary is out of date once that has changed.
    std::int64_t journalSize = 0;
    /// When its file was written, or 0 if that cannot be relied on.
    std::int64_t modifiedMs = 0;
    /// Since 1970, in UTC.
    std::int64_t startedMs = 0;
    std::int64_t playedMs = 0;
    Score score = 0;
    Peak unassistedPeak{};
    Peak assistedPeak{};
    /// Game::playerPeak(), if the game is assisted. Older summaries may lack it even then.
    std::optional<Peak> assistedPlayerPeak{};
    SharedCopyNotes copies{};
    /// Timeline::recordTimes(). Older summaries may lack it.
    std::optional<RecordTimes> recordTimes{};
    Rules rules{};
    /// If it is an attempt at a daily challenge.
    std::optional<Day> day{};
    /// Those that have been undone too, but not those that a retry has inherited.
    int moves = 0;
    int inheritedMoves = 0;
    /// These two are as in Game.
    int furthestMove = 0;
    int movesMade = 0;
    Board board{};
    Status status = Status::Playing;
    /// Whether it made 2048 at any time. A game from a chosen position is never a win.
    bool isWin = false;
    /// Whether it counts as finished although its ending has been undone.
    bool hasUndoneEnding = false;
    bool isImported = false;
    /// Whether it came as someone else's, and is the player's because another copy is. Not saved.
    bool isAdopted = false;
    /// Whether only a part of its file can be read.
    bool isDamaged = false;

    /// Copies of one game are the same game, even if they have parted ways.
    bool isSameGame(const GameSummary& other) const
    {
        if (!id || !other.id)
            return name == other.name;
        return id == other.id && startedMs == other.startedMs && day == other.day;
    }
    /// How many moves of a seed it has shown the new tiles of.
    int movesSeenOf(Seed otherSeed, const Variant& otherVariant) const
    {
        const bool isSameDeal = seed ? seed == otherSeed && variant() == otherVariant
                                     : day && day == dayDealtBy(otherSeed, otherVariant);
        return isSameDeal ? std::max(furthestMove, moves) : 0;
    }

    Variant variant() const { return Variant{board.shape(), rules}; }
    bool isOver() const { return status == Status::Ended || status == Status::Stuck; }
    bool isFinished() const { return isOver() || hasUndoneEnding; }
    /// Another program's game has no seed, so its id stands in for one.
    bool isReplay() const { return isImported && id == seed; }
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
    /// Whether autoplay, a retry or a chosen position keeps it from counting for Best.
    bool isPractice() const { return playerPeak() != peak(); }
    /// If not, an earlier release wrote it, and the game's journal has more to tell.
    bool isComplete() const { return seed.has_value(); }

    bool operator==(const GameSummary&) const = default;
};

/// Copies share one summary, so a scan of a long history holds only what has changed since the
/// last.
class SharedSummary {
public:
    SharedSummary(GameSummary game) : m_game(std::make_shared<const GameSummary>(std::move(game)))
    {
    }

    operator const GameSummary&() const { return *m_game; }
    const GameSummary& operator*() const { return *m_game; }
    const GameSummary* operator->() const { return m_game.get(); }
    bool operator==(const SharedSummary& other) const { return **this == *other; }

    /// The other copies stay as they are.
    template <typename Field>
    void set(Field GameSummary::* field, const std::type_identity_t<Field>& value)
    {
        if ((**this).*field == value)
            return;
        GameSummary changed = **this;
        changed.*field = value;
        *this = std::move(changed);
    }

private:
    std::shared_ptr<const GameSummary> m_game;
};

using Summaries = std::vector<SharedSummary>;

} // namespace twenty48
