#pragma once

#include "core/rules/rules.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace twenty48 {

/// Every way that the rules can add new tiles to a board, with whole-number weights.
class SpawnOdds {
public:
    explicit SpawnOdds(const Rules& rules) : m_spawnCount(rules.spawnCount)
    {
        // Exact for every whole percent and for sixths, and small enough for sums not to overflow.
        constexpr int outOf = 3000;
        const Chance four = rules.fourChance;
        const auto fours = static_cast<int>(std::int64_t{outOf} * four.times() / four.outOf());
        for (const auto& [tile, times] :
             {std::pair(tileTwo, outOf - fours), std::pair(tileFour, fours)}) {
            if (times > 0)
                m_odds.push_back({tile, times, log2InEighths(outOf) - log2InEighths(times)});
        }
    }

    /// Calls `visit` with each board, its weight, and its information in eighths of a bit.
    template <typename Packed, typename Visit>
    void forEach(const Packed& afterstate, Visit visit) const
    {
        const std::uint64_t empty = afterstate.emptyCells();
        const int emptyCount = std::popcount(empty);
        const bool isPair = m_spawnCount == 2 && emptyCount > 1;
        const int place = log2InEighths(isPair ? emptyCount * (emptyCount - 1) / 2 : emptyCount);
        forEachTile(afterstate, empty, [&](const Packed& next, std::uint64_t rest, Odds first) {
            if (!isPair) {
                visit(next, first.times, place + first.information);
                return;
            }
            forEachTile(next, rest, [&](const Packed& last, std::uint64_t, Odds second) {
                visit(last, first.times * second.times,
                      place + first.information + second.information);
            });
        });
    }

    /// The weighted mean of what `valueOf` gives for each board and its information.
    template <typename Packed, typename ValueOf>
    std::int32_t mean(const Packed& afterstate, ValueOf valueOf) const
    {
        std::int64_t sum = 0;
        std::int64_t weights = 0;
        forEach(afterstate, [&](const Packed& board, std::int64_t weight, int information) {
            sum += weight * valueOf(board, information);
            weights += weight;
        });
        return static_cast<std::int32_t>(sum / std::max<std::int64_t>(weights, 1));
    }

private:
    struct Odds {
        Tile tile;
        int times;
        int information;
    };

    /// Interpolates linearly between powers of two.
    static int log2InEighths(int number)
    {
        const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number) | 1);
        return 8 * whole + ((number * 8 >> whole) - 8);
    }

    /// `visit` also gets the empty cells after the one that was filled.
    template <typename Packed, typename Visit>
    void forEachTile(const Packed& board, std::uint64_t empty, Visit visit) const
    {
        while (empty != 0) {
            const Cell cell = std::countr_zero(empty);
            empty &= empty - 1;
            for (const Odds& odds : m_odds)
                visit(board.with(cell, odds.tile), empty, odds);
        }
    }

    int m_spawnCount;
    std::vector<Odds> m_odds;
};

} // namespace twenty48
