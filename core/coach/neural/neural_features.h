#pragma once

#include "core/coach/boards/ranking_cache.h"
#include "core/coach/boards/upright.h"

#include <bit>
#include <cstdlib>
#include <utility>

namespace twenty48 {

/// These come first. Every board has two of them.
inline constexpr std::uint32_t tileSumFeatures = 384;

/// Finds the features of a board. It is first turned upright. Its lines and 2×2 squares are read in
/// detail: small tiles as they are, and large ones ranked from the smallest. Its lines are also
/// read in outline: small tiles all alike, and large ones ranked from the largest. Two more come
/// from the sum of the tiles. A change here calls for training the networks again.
template <int Rows, int Columns = Rows> class NeuralFeatures {
    static constexpr int cellCount = Rows * Columns;
    static constexpr int lineCount = Rows + Columns;
    static constexpr int squareCount = (Rows - 1) * (Columns - 1);
    // How many things a cell can be in a view. The last is shared by all ranks beyond it.
    static constexpr std::uint32_t detailSymbols = 10;
    static constexpr std::uint32_t outlineSymbols = 9;
    static constexpr std::uint32_t perSquare = 10'000;
    static constexpr std::uint32_t perLine = Columns == 4 ? 10'000 : 1000;

    static constexpr std::uint32_t firstStage = 256;
    static constexpr std::uint32_t firstLine = tileSumFeatures;
    static constexpr std::uint32_t firstSquare = firstLine + 2 * lineCount * perLine;

public:
    static constexpr std::uint32_t featureCount = firstSquare + squareCount * perSquare;
    using Indices = std::array<std::uint32_t, 2 + 2 * lineCount + squareCount>;

    Indices operator()(const Exponents<Rows, Columns>& cells)
    {
        const Upright<Rows, Columns> upright(cells);
        const std::uint32_t sum = upright.tileSum();
        const Ranking& ranking = m_rankings.find(upright.present() >> largeInOutline, rank);
        std::array<Pair, cellCount> seen;
        repeat<cellCount>(
            [&](int cell) { seen[cell] = ranking.symbols[cells[upright.sourceOf(cell)]]; });

        Indices indices;
        indices[0] = sum % 512 / 2;
        indices[1] = firstStage + 8 * std::min(std::popcount(sum / 512), 15) + sum / 128 % 8;
        const auto readLine = [&]<int Length>(int line, Cell start, int step) {
            Pair both = 0;
            repeat<Length>(
                [&](int place) { both = both * detailSymbols + seen[start + place * step]; });
            const std::uint32_t first = firstLine + 2 * line * perLine;
            indices[2 + 2 * line] = first + static_cast<std::uint32_t>(both);
            indices[3 + 2 * line] = first + perLine + static_cast<std::uint32_t>(both >> 32);
        };
        repeat<Rows>(
            [&](int row) { readLine.template operator()<Columns>(row, row * Columns, 1); });
        repeat<Columns>([&](int column) {
            readLine.template operator()<Rows>(Rows + column, column, Columns);
        });
        repeat<squareCount>([&](int square) {
            const auto pairAt = [&](Cell left) {
                return seen[left] * detailSymbols + seen[left + 1];
            };
            const Cell corner = square + square / (Columns - 1);
            const Pair both =
                pairAt(corner) * detailSymbols * detailSymbols + pairAt(corner + Columns);
            indices[2 + 2 * lineCount + square] =
                firstSquare + square * perSquare + static_cast<std::uint32_t>(both);
        });
        return indices;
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
    };

    static Ranking rank(std::uint32_t large)
    {
        Ranking ranking;
        const std::uint32_t present = large << largeInOutline;
        Pair detail = 0;
        Pair outline = 2 + std::popcount(large);
        for (int exponent = 0; exponent <= Tile::maxExponent; ++exponent) {
            const std::uint32_t isPresent = present >> exponent & 1;
            outline -= isPresent;
            const Pair outlined = exponent < largeInOutline ? exponent != 0 : outline;
            ranking.symbols[exponent] = std::min<Pair>(detail, detailSymbols - 1) |
                                        std::min<Pair>(outlined, outlineSymbols - 1) << 32;
            detail += exponent < largeInDetail ? 1 : isPresent;
        }
        return ranking;
    }

    RankingCache<Ranking> m_rankings;
};

/// Calls `use.operator()<Rows, Columns>()`, if a neural network can be made for the shape.
template <typename Use> void withNeuralShape(Shape shape, Use use)
{
    if (shape == Shape{3, 3})
        use.template operator()<3, 3>();
    else if (shape == Shape{3, 4})
        use.template operator()<3, 4>();
    else if (shape == Shape{4, 4})
        use.template operator()<4, 4>();
}

} // namespace twenty48
