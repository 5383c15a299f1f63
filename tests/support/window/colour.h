#pragma once

#include <QColor>

namespace twenty48::test {

/// Full colour vision, and the two kinds of red-green blindness at their most severe.
enum class Vision : std::uint8_t { Full, Protanopia, Deuteranopia };

/// WCAG 2's ratio, from 1 to 21.
double contrast(QColor a, QColor b);

/// The distance in CIELAB (ΔE*ab, 1976), where about 2 can just be seen.
double distance(QColor a, QColor b, Vision vision);

} // namespace twenty48::test
