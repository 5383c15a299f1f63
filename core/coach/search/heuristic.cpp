#include "core/coach/search/heuristic.h"

#include <algorithm>
#include <cstdlib>

namespace twenty48 {
namespace {

// Tuned by self-play on 3×3 and 6×6.
constexpr int tilePenalty = 4;
constexpr int monotonicityPenalty = 3;
constexpr int smoothnessPenalty = 30;
constexpr std::int64_t scalePerCell = 8000;

/// Large tiles weigh far more, because one out of place is hard to put right.
int weightOf(int exponent)
{
    return exponent * exponent * exponent;
}

int linePenalty(std::span<const std::uint8_t> exponents, int first, int step, int length)
{
    int rises = 0;
    int falls = 0;
    int jumps = 0;
    int lastTile = exponents[first];
    for (int place = 1; place < length; ++place) {
        const int exponent = exponents[first + place * step];
        const int change = weightOf(exponent) - weightOf(exponents[first + (place - 1) * step]);
        rises += std::max(change, 0);
        falls += std::max(-change, 0);
        if (exponent != 0 && lastTile != 0)
            jumps += std::min(std::abs(exponent - lastTile), 2);
        lastTile = exponent != 0 ? exponent : lastTile;
    }
    return monotonicityPenalty * std::min(rises, falls) + smoothnessPenalty * jumps;
}

} // namespace

Value HeuristicEvaluator::operator()(std::span<const std::uint8_t> exponents) const
{
    std::int64_t penalty = 0;
    for (const int exponent : exponents)
        penalty += std::int64_t{tilePenalty} * weightOf(exponent);
    for (int row = 0; row < shape.rows; ++row)
        penalty += linePenalty(exponents, row * shape.columns, 1, shape.columns);
    for (int column = 0; column < shape.columns; ++column)
        penalty += linePenalty(exponents, column, shape.columns, shape.rows);
    const std::int64_t scale = scalePerCell * shape.cellCount();
    return static_cast<Value>(fullValue * scale / (scale + penalty));
}

} // namespace twenty48
