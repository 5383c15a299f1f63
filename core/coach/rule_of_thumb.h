#pragma once

#include "core/coach/worth.h"

#include <span>

namespace twenty48 {

/// Judges a board that has just slid where there is no network: the fewer tiles, and the more
/// steadily they fall away along each row and column, the better. Its worths rank boards, but are
/// no forecast of the moves left.
struct RuleOfThumb {
    int size;

    Worth operator()(std::span<const std::uint8_t> exponents) const;
};

} // namespace twenty48
