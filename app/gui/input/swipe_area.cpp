#include "app/gui/input/swipe_area.h"

#include <QGuiApplication>
#include <QQuickWindow>

namespace twenty48 {
namespace {

bool isFromTouchScreen(const QPointerEvent& event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
}

} // namespace

SwipeArea::SwipeArea(QQuickItem* parent) : QQuickItem(parent)
{
    // Like DoubleTapGuard, so that a swipe which begins as a second tap is still seen.
    qApp->installEventFilter(this);
}

bool SwipeArea::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != window())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: {
        // Qt repeats a touch that nothing accepted as mouse events.
        auto& mouse = static_cast<QMouseEvent&>(*event);
        if (!isFromTouchScreen(mouse) && (mouse.buttons() | mouse.button()) == Qt::LeftButton)
            follow(mouse, event->type() == QEvent::MouseButtonPress);
        break;
    }
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd: {
        auto& touch = static_cast<QTouchEvent&>(*event);
        if (isFromTouchScreen(touch))
            follow(touch, event->type() == QEvent::TouchBegin);
        break;
    }
    case QEvent::TouchCancel:
        m_stroke.reset();
        break;
    default:
        break;
    }
    if (!m_stroke)
        setPull({});
    return false;
}

void SwipeArea::setPull(QPointF pull)
{
    if (std::exchange(m_pull, pull) != pull)
        emit pullChanged();
}

void SwipeArea::follow(QPointerEvent& event, bool isStart)
{
    if (event.pointCount() != 1 || !isEnabled() || !isVisible()) {
        m_stroke.reset();
        return;
    }
    const QEventPoint& point = event.point(0);
    const QPointF position = point.scenePosition();
    if (isStart) {
        m_stroke.reset();
        if (contains(mapFromScene(position)))
            m_stroke.emplace(position, event.timestamp());
        return;
    }
    if (!m_stroke)
        return;

    const bool isEnd = point.state() == QEventPoint::Released;
    const std::optional<Direction> direction =
        isEnd ? m_stroke->releaseAt(position, event.timestamp()) : m_stroke->moveTo(position);
    if (direction || m_stroke->isDragAt(position))
        event.setExclusiveGrabber(point, this);
    if (isEnd || direction)
        m_stroke.reset();
    else
        setPull(m_stroke->pullAt(position));
    if (direction)
        emit swiped(static_cast<QmlDirection::Value>(*direction));
}

} // namespace twenty48
