#pragma once

#include "core/coach/boards/ranking_cache.h"
#include "core/coach/boards/upright.h"
#include "core/coach/neural/neural_weights.h"

#include <bit>

namespace twenty48 {

/// These come last, and tell which large tiles there are.
inline constexpr std::uint32_t largeTileFeatures = 1024 + 128;

/// Finds the features of a board of up to 4×4. It is first turned upright. Its lines and 2×2
/// squares are read in detail: small tiles as they are, and large ones ranked from the smallest.
/// Its lines are also read in outline: small tiles all alike, and large ones ranked from the
/// largest. The number of different large tiles picks the head. A change here calls for training
/// again.
template <int Rows, int Columns> class LineFeatures {
    static constexpr int cellCount = Rows * Columns;
    static constexpr int lineCount = Rows + Columns;
    static constexpr int squareCount = (Rows - 1) * (Columns - 1);
    /// How many things a cell can be in a view.
    static constexpr std::uint32_t symbolCount = 10;
    static constexpr std::uint32_t perSquare = 10'000;
    static constexpr std::uint32_t perLine = Columns == 3 ? 1000 : 10'000;

    static constexpr std::uint32_t firstStage = 256;
    static constexpr std::uint32_t firstLine = tileSumFeatures;
    static constexpr std::uint32_t firstSquare = firstLine + 2 * lineCount * perLine;
    static constexpr std::uint32_t firstLarge = firstSquare + squareCount * perSquare;

public:
    static constexpr std::uint32_t featureCount = firstLarge + largeTileFeatures;
    /// Play seldom brings more different large tiles than this.
    static constexpr std::size_t headCount = cellCount * 5 / 8;
    using Result = Reading<4 + 2 * lineCount + squareCount>;

    TWENTY48_INLINE Result operator()(const Exponents<Rows, Columns>& cells)
    {
        const Upright<Rows, Columns> upright(cells);
        const std::uint32_t sum = upright.tileSum();
        const std::uint32_t large = upright.present() >> largeInOutline;
        const Ranking& ranking = m_rankings.find(large, rank);
        std::array<Pair, cellCount> seen;
        repeat<cellCount>(
            [&](int cell) { seen[cell] = ranking.symbols[cells[upright.sourceOf(cell)]]; });

        Result result;
        result.head = ranking.largeCount;
        auto feature = result.features.begin();
        *feature++ = sum % 512 / 2;
        *feature++ = firstStage + 8 * std::min(std::popcount(sum / 512), 15) + sum / 128 % 8;
        *feature++ = firstLarge + large % 1024;
        *feature++ = firstLarge + 1024 + (std::max(sum, 128U) - 128) / 512 % 128;

        std::uint32_t first = firstLine;
        const auto readLine = [&]<int Length>(Cell start, int step) {
            Pair both = 0;
            repeat<Length>(
                [&](int place) { both = both * symbolCount + seen[start + place * step]; });
            *feature++ = first + static_cast<std::uint32_t>(both);
            *feature++ = first + perLine + static_cast<std::uint32_t>(both >> 32);
            first += 2 * perLine;
        };
        repeat<Rows>([&](int row) { readLine.template operator()<Columns>(row * Columns, 1); });
        repeat<Columns>([&](int column) { readLine.template operator()<Rows>(column, Columns); });
        repeat<squareCount>([&](int square) {
            const auto pairAt = [&](Cell left) {
                return seen[left] * symbolCount + seen[left + 1];
            };
            const Cell corner = square + square / (Columns - 1);
            const Pair both = pairAt(corner) * symbolCount * symbolCount + pairAt(corner + Columns);
            *feature++ = firstSquare + square * perSquare + static_cast<std::uint32_t>(both);
        });
        return result;
    }

private:
    // The exponents from which tiles are large.
    static constexpr int largeInDetail = 7;
    static constexpr int largeInOutline = 6;

    /// The detail's number in the low half, the outline's in the high.
    using Pair = std::uint64_t;

    /// What follows from which large tiles are on the board.
    struct Ranking {
        std::array<Pair, Tile::maxExponent + 1> symbols{};
        std::uint32_t largeCount = 0;
    };

    /// Bit n of `present` is set if a large tile has the exponent n.
    static int outlineOf(int exponent, std::uint32_t present)
    {
        const int larger = std::popcount(present >> exponent >> 1);
        return exponent < largeInOutline ? exponent != 0 : std::min(2 + larger, 8);
    }

    static Ranking rank(std::uint32_t large)
    {
        Ranking ranking{.largeCount = static_cast<std::uint32_t>(std::popcount(large))};
        const std::uint32_t present = large << largeInOutline;
        Pair detail = 0;
        for (int exponent = 0; exponent <= Tile::maxExponent; ++exponent) {
            ranking.symbols[exponent] = std::min<Pair>(detail, symbolCount - 1) |
                                        static_cast<Pair>(outlineOf(exponent, present)) << 32;
            detail += exponent < largeInDetail ? 1 : present >> exponent & 1;
        }
        return ranking;
    }

    RankingCache<Ranking> m_rankings;
};

} // namespace twenty48
