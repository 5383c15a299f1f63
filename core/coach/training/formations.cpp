#include "core/coach/training/formations.h"

#include <vector>

namespace twenty48 {
namespace {

constexpr int size = 4;

/// Each cell has those above it and to its left before it. A block's first six are 2×3.
std::vector<Cell> staircase(std::size_t count, bool isBlock, Random& random)
{
    std::vector<Cell> cells;
    std::array<int, size> lengths{};
    while (cells.size() < count) {
        const int row = random.below(size);
        int& length = lengths.at(row);
        const bool leavesBlock = isBlock && cells.size() < 6 && (row > 1 || length > 2);
        if (length < (row == 0 ? size : lengths.at(row - 1)) && !leavesBlock)
            cells.push_back(row * size + length++);
    }
    return cells;
}

std::vector<Cell> snake(std::size_t count)
{
    std::vector<Cell> cells;
    for (Cell cell = 0; cells.size() < count; ++cell)
        cells.push_back(cell / size % 2 == 0 ? cell : cell ^ (size - 1));
    return cells;
}

} // namespace

Board randomFormation(Formation formation, int largeSum, Random& random)
{
    std::vector<Tile> large;
    for (int exponent = 16; exponent >= 7; --exponent) {
        if ((largeSum >> exponent & 1) != 0)
            large.push_back(Tile::fromExponent(exponent));
    }
    const int kind = formation == Formation::Block ? 7 : random.below(8);
    const std::vector<Cell> cells =
        kind == 0 ? snake(large.size()) : staircase(large.size(), kind > 5, random);
    // The smallest stays last, where it can be reached.
    if (const int others = static_cast<int>(large.size()) - 1;
        others > 1 && formation == Formation::Any) {
        while (random.below(2) == 0) {
            Tile& first = large[random.below(others)];
            std::swap(first, large[random.below(others)]);
        }
    }

    Board board(Shape::square(size));
    for (std::size_t index = 0; index < cells.size(); ++index)
        board[cells[index]] = large[index];
    for (int small = board.emptyCount() * (3 + random.below(4)) / 8; small > 0;) {
        if (Tile& tile = board[random.below(size * size)]; tile.isEmpty()) {
            tile = Tile::fromExponent(1 + random.below(3));
            --small;
        }
    }
    return board;
}

} // namespace twenty48
