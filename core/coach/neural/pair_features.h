#pragma once

#include "core/coach/boards/ranking_cache.h"
#include "core/coach/boards/upright.h"
#include "core/coach/neural/neural_weights.h"

#include <bit>

namespace twenty48 {

/// Finds the features of a 5×5 board, whose lines hold too many kinds of tile to be read whole. It
/// is first turned upright. Neighbours are read in pairs, with large tiles ranked from the
/// smallest; lines by where they rise and fall; and 2×2 squares with large tiles all alike. A
/// change here calls for training again.
class PairFeatures {
    static constexpr int size = 5;
    static constexpr int lineCount = 2 * size;
    static constexpr int pairCount = lineCount * (size - 1);
    static constexpr int squareCount = (size - 1) * (size - 1);
    /// The exponent from which tiles are large.
    static constexpr std::uint32_t large = 7;
    static constexpr std::uint32_t symbolCount = 16;
    static constexpr std::uint32_t perPair = symbolCount * symbolCount;
    static constexpr std::uint32_t perLine = 2 << 2 * (size - 1);
    static constexpr std::uint32_t perSquare = 4096;

    static constexpr std::uint32_t firstLargeCount = 256;
    static constexpr std::uint32_t firstEmptyCount = 300;

public:
    static constexpr std::uint32_t featureCount =
        tileSumFeatures + pairCount * perPair + lineCount * perLine + squareCount * perSquare;
    static constexpr std::size_t headCount = 1;
    using Result = Reading<3 + pairCount + lineCount + squareCount>;

    TWENTY48_INLINE Result operator()(const Exponents<size>& board)
    {
        const Upright<size, size> upright(board);
        const Exponents<size> cells = upright.turn(board);
        const Symbols& symbols = m_rankings.find(upright.present() >> large, rank);

        Result result;
        auto feature = result.features.begin();
        *feature++ = upright.tileSum() % 512 / 2;
        *feature++ = firstLargeCount + std::popcount(upright.tileSum() >> large);
        *feature++ = firstEmptyCount + static_cast<std::uint32_t>(std::ranges::count(cells, 0));

        std::uint32_t first = tileSumFeatures;
        // Rows and columns in turn.
        repeat<lineCount>([&](int line) {
            const int step = line % 2 == 0 ? 1 : size;
            const Cell start = line / 2 * (size / step);
            std::uint32_t profile = cells[start] != 0;
            repeat<size - 1>([&](int place) {
                const int last = cells[start + place * step];
                const int tile = cells[start + (place + 1) * step];
                *feature++ = first + symbols[last] * symbolCount + symbols[tile];
                first += perPair;
                profile = 4 * profile + (tile != 0) * (1 + (tile >= last) + (tile > last));
            });
            *feature++ = first + profile;
            first += perLine;
        });
        repeat<squareCount>([&](int square) {
            const Cell corner = square + square / (size - 1);
            std::uint32_t index = 0;
            for (const Cell offset : {0, 1, size, size + 1})
                index =
                    index * (large + 1) + std::min<std::uint32_t>(cells[corner + offset], large);
            *feature++ = first + index;
            first += perSquare;
        });
        return result;
    }

private:
    using Symbols = std::array<std::uint8_t, Tile::maxExponent + 1>;

    /// Bit n of `present` is set if a tile has the exponent `large` + n. The largest tile has a
    /// symbol of its own.
    static Symbols rank(std::uint32_t present)
    {
        Symbols symbols{};
        std::uint32_t symbol = 0;
        for (std::uint32_t exponent = 0; exponent < symbols.size(); ++exponent) {
            const bool isLargest = exponent >= large && present >> (exponent - large) == 1;
            symbols[exponent] = static_cast<std::uint8_t>(
                isLargest ? symbolCount - 1 : std::min(symbol, symbolCount - 2));
            symbol += exponent < large ? 1 : present >> (exponent - large) & 1;
        }
        return symbols;
    }

    RankingCache<Symbols> m_rankings;
};

} // namespace twenty48
