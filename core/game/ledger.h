#pragma once

#include "core/game/summary.h"

#include <map>
#include <variant>

namespace twenty48 {

/// The player has said whose a game is.
struct Claim {
    std::uint64_t id = 0;
    bool isOwn = false;
    std::int64_t atMs = 0;

    bool operator==(const Claim&) const = default;
};

/// What an attempt at a day's challenge reached before any assistance.
struct DailyResult {
    Day day = 0;
    /// The attempt's.
    std::uint64_t id = 0;
    Peak peak{};
    /// The board that it was reached on, if that is known.
    std::optional<Board> board{};
    /// When it became final.
    std::int64_t atMs = 0;

    static DailyResult of(const GameSummary& attempt);
    bool operator==(const DailyResult&) const = default;
};

/// The player knows a seed's tiles, or the coach's advice, up to a move.
struct Sighting {
    Seed seed = 0;
    Shape shape{};
    Rules rules{};
    int moves = 0;

    bool operator==(const Sighting&) const = default;
};

using LedgerEntry = std::variant<Claim, DailyResult, Sighting>;

/// Facts about the player's games that no journal holds. Entries may come in any order and more
/// than once, so the ledgers of two machines can be read together.
class Ledger {
public:
    void add(const LedgerEntry& entry);

    /// The latest.
    std::optional<Claim> claimOn(std::uint64_t id) const;
    /// Makes the game the player's or someone else's, if the player has said which.
    void applyClaim(SharedSummary& game) const;

    /// The first to become final, among the player's own games.
    std::optional<DailyResult> resultOf(Day day) const;
    std::vector<DailyResult> results() const;

    /// Once a day's result is final, all its moves count as seen.
    int movesSeenOf(Seed seed, const Variant& variant) const;
    /// What to add when the coach has advised on a board, so that each of the games that stands
    /// on it becomes assisted.
    std::vector<LedgerEntry> entriesForAdvice(const Summaries& games, const Board& advised) const;

private:
    std::map<std::uint64_t, Claim> m_claims;
    std::multimap<Day, DailyResult> m_results;
    std::multimap<Seed, Sighting> m_sightings;
};

} // namespace twenty48
