#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace twenty48 {

/// In the order that Features numbers them.
using NTupleWeights = std::vector<std::int16_t>;

/// A board's weights add up to this for the full value.
inline constexpr int fullWeight = 16'384;

/// The shape of an n-tuple network. A board's value is the sum of one weight for its stage and two
/// for each tuple of cells, chosen by the tiles in it as seen in two views:
///  - the detail tells all small tiles apart, and ranks the large ones from the smallest;
///  - the outline sees all small tiles as alike, and ranks the large ones from the largest.
/// With ranks, what is learnt on the way to 4096 serves on the way to 32768, and no tile is too
/// large. Each tuple is read in every rotation and reflection of the board. A change to a layout
/// calls for training its networks again.
struct Layout {
    using Tuple = std::array<std::uint8_t, 6>;

    /// A stage is which of the tiles from 64 to 16384 are there, and how many kinds of larger ones.
    static constexpr std::uint32_t stageCount = 512 * 13;
    // The exponents from which tiles are large.
    static constexpr int largeInDetail = 7;
    static constexpr int largeInOutline = 6;
    /// How many things a cell can be in a view. The last is shared by all ranks beyond it.
    static constexpr std::uint32_t symbols = 9;
    /// In the outline, after an empty cell and a small tile.
    static constexpr std::uint32_t largestSymbol = 2;
    static constexpr std::uint32_t triples = symbols * symbols * symbols;
    static constexpr std::uint32_t weightsPerTuple = triples * triples;

    int size;
    std::uint32_t tupleCount;
    /// The first begins with the top row.
    std::array<Tuple, 5> tuples;

    constexpr std::uint32_t weightsPerView() const { return tupleCount * weightsPerTuple; }
    constexpr std::uint32_t weightCount() const { return stageCount + 2 * weightsPerView(); }
};

inline constexpr Layout layoutOfFour{
    4, 4, {{{0, 1, 2, 3, 4, 5}, {4, 5, 6, 7, 8, 9}, {0, 1, 2, 4, 5, 6}, {4, 5, 6, 8, 9, 10}}}};

inline constexpr Layout layoutOfFive{5,
                                     5,
                                     {{{0, 1, 2, 3, 4, 5},
                                       {0, 1, 2, 5, 6, 7},
                                       {5, 6, 7, 10, 11, 12},
                                       {6, 7, 8, 11, 12, 13},
                                       {5, 6, 7, 8, 9, 10}}}};

/// Null for a size that has no n-tuple networks.
constexpr const Layout* layoutFor(int size)
{
    return size == 4 ? &layoutOfFour : size == 5 ? &layoutOfFive : nullptr;
}

} // namespace twenty48
