#pragma once

#include "core/game/archive.h"

#include <map>

namespace twenty48 {

struct Totals {
    int games = 0;
    int wins = 0;
    std::int64_t moves = 0;
    std::int64_t playedMs = 0;

    void include(const GameSummary& game);
};

/// How far the games of one kind got.
struct Results {
    struct Entry {
        std::int64_t startedMs;
        Score score;
    };

    /// How many games had each tile as their best.
    std::map<Tile, int> bestTiles;
    /// Oldest first.
    std::vector<Entry> scores;
    int wins = 0;

    void include(const GameSummary& game);
};

struct VariantStatistics {
    Variant variant;
    Totals totals{};
    Bests bests{};
    Results unassisted{};
    Results assisted{};
    /// The highest of GameSummary::playerPeak().
    Peak playerBest{};
    /// The dealt games that the player took to their end, or to 2048, without autoplay.
    Results playedOut{};
    RecordTimes bestTimes{};
    /// For each tile up to that of playerBest, the start of the first game that made it.
    std::map<Tile, std::int64_t> firstMadeMs{};
};

struct Statistics {
    Totals totals;
    /// The most played first.
    std::vector<VariantStatistics> variants;

    static Statistics of(const Archive& archive);
};

} // namespace twenty48
