#pragma once

#include "core/coach/boards/byte_board.h"
#include "core/coach/boards/ranking_cache.h"
#include "core/coach/boards/symmetry.h"
#include "core/coach/ntuple/layout.h"

#include <bit>
#include <utility>

namespace twenty48 {

/// Finds the weights that a board uses. Cell numbers and factors are known when compiling, so this
/// unrolls into straight code, and both views are worked out at once in the halves of 64 bits.
template <int Size> class Features {
    static constexpr Layout layout = *layoutFor(Size);
    static constexpr std::size_t placements =
        std::size_t{symmetryCountOf(Shape::square(Size))} * layout.tupleCount;

public:
    static constexpr std::size_t count = 1 + 2 * placements;

    /// Calls `visit` with the index of each.
    template <typename Visit> void forEach(const Exponents<Size>& cells, Visit visit)
    {
        std::uint32_t present = 0;
        for (const std::uint8_t exponent : cells)
            present |= 1U << exponent;
        const Ranking& ranking = m_rankings.find(present >> Layout::largeInOutline, rank);
        Symbols symbols;
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            symbols[cell] = ranking.symbols[cells[cell]];

        visit(ranking.stage);
        [&]<std::size_t... Placement>(std::index_sequence<Placement...>) {
            (visitTuple<Placement % layout.tupleCount, Placement / layout.tupleCount>(symbols,
                                                                                      visit),
             ...);
        }(std::make_index_sequence<placements>());
    }

private:
    /// The detail's number in the low half, the outline's in the high.
    using Pair = std::uint64_t;
    using Symbols = std::array<Pair, std::size_t{Size} * Size>;

    /// What follows from which large tiles are on the board.
    struct Ranking {
        std::uint32_t stage = 0;
        std::array<Pair, Tile::maxExponent + 1> symbols{};
    };

    static Ranking rank(std::uint32_t large)
    {
        Ranking ranking;
        ranking.stage = large % 512 + 512 * std::popcount(large / 512);
        const std::uint32_t present = large << Layout::largeInOutline;
        constexpr Pair last = Layout::symbols - 1;
        Pair detail = 0;
        Pair outline = Layout::largestSymbol + std::popcount(large);
        for (int exponent = 0; exponent <= Tile::maxExponent; ++exponent) {
            const std::uint32_t isPresent = present >> exponent & 1;
            outline -= isPresent;
            const Pair outlined = exponent < Layout::largeInOutline ? exponent != 0 : outline;
            ranking.symbols[exponent] = std::min(detail, last) | std::min(outlined, last) << 32;
            detail += exponent < Layout::largeInDetail ? 1 : isPresent;
        }
        return ranking;
    }

    template <int Tuple, int Symmetry, typename Visit>
    static void visitTuple(const Symbols& symbols, Visit& visit)
    {
        constexpr Layout::Tuple cells = turned(layout.tuples[Tuple], Symmetry);
        constexpr Pair base = Layout::symbols;
        // In two triples, because tuples have many of those in common.
        const Pair head = (symbols[cells[0]] * base + symbols[cells[1]]) * base + symbols[cells[2]];
        const Pair tail = (symbols[cells[3]] * base + symbols[cells[4]]) * base + symbols[cells[5]];
        const Pair both = head * Layout::triples + tail;

        constexpr std::size_t first = Layout::stageCount + Tuple * Layout::weightsPerTuple;
        visit(first + static_cast<std::uint32_t>(both));
        visit(first + layout.weightsPerView() + static_cast<std::uint32_t>(both >> 32));
    }

    static constexpr Layout::Tuple turned(Layout::Tuple cells, int symmetry)
    {
        for (std::uint8_t& cell : cells)
            cell = static_cast<std::uint8_t>(turnedCell(cell, Shape::square(Size), symmetry));
        return cells;
    }

    RankingCache<Ranking> m_rankings;
};

} // namespace twenty48
