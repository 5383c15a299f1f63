#include "app/gui/input/scroll_swipe_area.h"

#include "app/gui/input/stroke.h"

namespace twenty48 {

void ScrollSwipeArea::wheelEvent(QWheelEvent* event)
{
    // X11 and Windows do not say where a gesture begins, so a pause must.
    constexpr quint64 pauseMs = 150;
    const quint64 sinceLast = event->timestamp() - std::exchange(m_lastMs, event->timestamp());
    if (event->phase() == Qt::ScrollBegin ||
        (event->phase() == Qt::NoScrollPhase && sinceLast > pauseMs)) {
        m_travel = {};
        m_hasSwiped = false;
    }
    if (m_hasSwiped || event->phase() == Qt::ScrollMomentum)
        return;

    // A wheel's notch is 120 units, and counts as 30 pixels.
    m_travel += event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 4
                                             : QPointF(event->pixelDelta());
    if (const std::optional<Direction> direction = Stroke({}, 0).moveTo(m_travel)) {
        m_hasSwiped = true;
        emit swiped(static_cast<QmlDirection::Value>(*direction));
    }
}

} // namespace twenty48
