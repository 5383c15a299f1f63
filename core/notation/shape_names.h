#pragma once

#include "core/notation/text.h"
#include "core/rules/shape.h"

#include <string>

namespace twenty48 {

/// Rows by columns: `4x4`, `2x4`.
inline std::string formatShape(Shape shape)
{
    return std::to_string(shape.rows) + 'x' + std::to_string(shape.columns);
}

/// As --size and the settings have it: `4`, `2x4`.
inline std::string formatSize(Shape shape)
{
    return shape.isSquare() ? std::to_string(shape.rows) : formatShape(shape);
}

/// Reads either form, whether or not the shape can be played.
inline std::optional<Shape> parseShape(std::string_view text)
{
    const bool isPair = text.find('x') != std::string_view::npos;
    const std::optional<int> rows = parseNumber<int>(takeUntil('x', text));
    const std::optional<int> columns = isPair ? parseNumber<int>(text) : rows;
    return rows && columns ? std::optional(Shape{*rows, *columns}) : std::nullopt;
}

} // namespace twenty48
