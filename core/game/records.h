#pragma once

#include "core/game/summary.h"

#include <vector>

namespace twenty48 {

/// The best score and tile for one size and set of rules.
struct Bests {
    Peak unassisted;
    Peak assisted;

    /// Imported games change nothing.
    void include(const GameSummary& game);
    /// Whether that Best was set in a clean game, which is one that is not assisted.
    bool hasClean(Peak best) const { return best.score > 0 && unassisted.score == best.score; }

    bool operator==(const Bests&) const = default;
};

struct BrokenRecords {
    bool score = false;
    bool tile = false;

    bool operator==(const BrokenRecords&) const = default;
};

/// The records, kept as the few games that hold them or have a second-best time.
class Records {
public:
    /// A game may be added again as it goes on; no record ever falls back.
    void add(const GameSummary& game);
    /// Whether add() would change anything.
    bool isRaisedBy(const GameSummary& game) const;

    const Summaries& holders() const { return m_holders; }
    Bests bests(const Variant& variant) const;
    /// The highest of GameSummary::playerPeak(), which the window calls Best.
    Peak playerBest(const Variant& variant) const;
    /// The shortest time to each tile; with `apartFrom`, among the other games.
    RecordTimes bestTimes(const Variant& variant, const GameSummary* apartFrom = nullptr) const;
    /// Whether `game` is ahead of every other game in that score, and in that tile.
    BrokenRecords brokenBy(const GameSummary& game) const;

private:
    Summaries m_holders;
};

} // namespace twenty48
