#pragma once

#include "core/rules/board.h"

#include <optional>

namespace twenty48 {

/// How far people get on a board of one shape.
struct FallibleScale {
    /// About the largest tile that a beginner makes. From this one up, tiles count as large.
    std::uint32_t largeTile = 0;
    /// A fallible value is the chance that the tiles gain this much before the game is lost.
    std::uint32_t gain = 0;
};

/// Once the tiles add up to this many large ones, no fallible value is used.
inline constexpr std::uint32_t largeTilesOfAnExpert = 16;

/// Nothing for a shape that has no fallible network.
constexpr std::optional<FallibleScale> fallibleScaleOf(Shape shape)
{

    if (shape == Shape{4, 4})
        return FallibleScale{512, 512};
    if (shape == Shape{5, 5})
        return FallibleScale{2048, 1536};
    return std::nullopt;
}

template <int Rows, int Columns>
inline constexpr FallibleScale fallibleScale =
    fallibleScaleOf({Rows, Columns}).value_or(FallibleScale());

/// Calls `use.operator()<Rows, Columns>()`, if the shape has a fallible network.
template <typename Use> void withFallibleShape(Shape shape, Use use)
{
    if (shape == Shape{4, 4})
        use.template operator()<4, 4>();
    else if (shape == Shape{5, 5})
        use.template operator()<5, 5>();
}

} // namespace twenty48
