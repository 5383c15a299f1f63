#pragma once

#include "core/coach/search/search_style.h"

#include <span>

namespace twenty48 {

/// Evaluates an afterstate on sizes that have no network. It rewards few tiles, and monotonic and
/// smooth rows and columns. Its values rank boards, but do not predict the moves left.
struct HeuristicEvaluator {
    using Style = LinearStyle;

    Shape shape;

    static Horizon horizon() { return {}; }
    Value operator()(std::span<const std::uint8_t> exponents) const;
};

} // namespace twenty48
