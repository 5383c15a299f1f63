#pragma once

#include <algorithm>
#include <array>

namespace twenty48 {

/// How many rows and columns a board has.
struct Shape {
    int rows = 4;
    int columns = 4;

    static constexpr Shape square(int size) { return {size, size}; }

    constexpr int cellCount() const { return rows * columns; }
    constexpr bool isSquare() const { return rows == columns; }
    constexpr bool operator==(const Shape&) const = default;
};

/// From the smallest to the largest. No two have the same number of cells.
inline constexpr std::array playableShapes{Shape{2, 4}, Shape{3, 3}, Shape{3, 4}, Shape{4, 4},
                                           Shape{5, 5}, Shape{6, 6}, Shape{7, 7}, Shape{8, 8}};

constexpr bool isPlayable(Shape shape)
{
    return std::ranges::find(playableShapes, shape) != playableShapes.end();
}

} // namespace twenty48
