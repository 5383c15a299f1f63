#include "core/coach/rule_of_thumb.h"

#include <algorithm>
#include <cstdlib>

namespace twenty48 {
namespace {

// Found by self-play on 3×3 and 6×6.
constexpr int tileBurden = 4;
constexpr int disorderBurden = 3;
constexpr int jumpBurden = 30;
constexpr std::int64_t roomPerCell = 8000;

/// Large tiles weigh far more, because one out of place is hard to put right.
int heft(int exponent)
{
    return exponent * exponent * exponent;
}

int lineBurden(std::span<const std::uint8_t> exponents, int first, int step, int size)
{
    int rises = 0;
    int falls = 0;
    int jumps = 0;
    int lastTile = exponents[first];
    for (int place = 1; place < size; ++place) {
        const int exponent = exponents[first + place * step];
        const int change = heft(exponent) - heft(exponents[first + (place - 1) * step]);
        rises += std::max(change, 0);
        falls += std::max(-change, 0);
        if (exponent != 0 && lastTile != 0)
            jumps += std::min(std::abs(exponent - lastTile), 2);
        lastTile = exponent != 0 ? exponent : lastTile;
    }
    return disorderBurden * std::min(rises, falls) + jumpBurden * jumps;
}

} // namespace

Worth RuleOfThumb::operator()(std::span<const std::uint8_t> exponents) const
{
    std::int64_t burden = 0;
    for (const int exponent : exponents)
        burden += std::int64_t{tileBurden} * heft(exponent);
    for (int line = 0; line < size; ++line)
        burden +=
            lineBurden(exponents, line * size, 1, size) + lineBurden(exponents, line, size, size);
    const std::int64_t room = roomPerCell * size * size;
    return static_cast<Worth>(fullWorth * room / (room + burden));
}

} // namespace twenty48
