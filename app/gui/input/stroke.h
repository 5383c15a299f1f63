#pragma once

#include "core/rules/direction.h"

#include <QPointF>

#include <optional>

namespace twenty48 {

/// Decides when a finger or mouse drag has become a swipe.
/// Distances are in Qt's device-independent pixels: dp on Android.
class Stroke {
public:
    Stroke(QPointF start, quint64 startMs) : m_start(start), m_startMs(startMs) {}

    std::optional<Direction> moveTo(QPointF position) const;
    std::optional<Direction> releaseAt(QPointF position, quint64 timeMs) const;

    /// How far the drag is on its way to a swipe, from -1 to 1 along its main axis.
    QPointF pullAt(QPointF position) const;
    /// Whether it has gone too far for a tap, in whatever direction.
    bool isDragAt(QPointF position) const;

private:
    std::optional<Direction> judge(QPointF position, qreal minDistance) const;

    QPointF m_start;
    quint64 m_startMs;
};

} // namespace twenty48
