#include "app/gui/input/double_tap_guard.h"

#include <QGuiApplication>
#include <QLineF>
#include <QQuickWindow>

namespace twenty48 {

DoubleTapGuard::DoubleTapGuard(QQuickItem* parent) : QQuickItem(parent)
{
    // A filter on the window would come after the one that closes popups.
    qApp->installEventFilter(this);
}

bool DoubleTapGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != window() || !event->isPointerEvent() || event->type() == QEvent::Wheel)
        return false;
    const auto& pointer = static_cast<const QPointerEvent&>(*event);
    // Qt repeats a touch that nothing accepted as mouse events.
    const bool isRepeated = pointer.isSinglePointEvent() &&
                            pointer.deviceType() == QInputDevice::DeviceType::TouchScreen;
    switch (isRepeated ? QEvent::None : event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::TouchBegin:
        m_isDropping = isSecondTap(pointer);
        m_pressPosition = pointer.points().constFirst().scenePosition();
        return m_isDropping;
    case QEvent::MouseButtonRelease:
    case QEvent::TouchEnd:
        noteRelease(pointer);
        return std::exchange(m_isDropping, false);
    case QEvent::TouchCancel:
        m_isDropping = false;
        return false;
    default:
        return m_isDropping;
    }
}

bool DoubleTapGuard::isSecondTap(const QPointerEvent& press) const
{
    const QPointF position = press.points().constFirst().scenePosition();
    if (!m_tapMs || press.timestamp() - *m_tapMs > intervalMs ||
        QLineF(m_pressPosition, position).length() > radius)
        return false;
    return !(m_tapped && m_tapped->property("takesDoubleTaps").toBool() && m_tapped->isVisible() &&
             m_tapped->isEnabled());
}

void DoubleTapGuard::noteRelease(const QPointerEvent& release)
{
    const QEventPoint& point = release.points().constFirst();
    const bool isTap = QLineF(m_pressPosition, point.scenePosition()).length() < radius / 2.0;
    m_tapMs = isTap ? std::optional(release.timestamp()) : std::nullopt;
    if (!m_isDropping)
        m_tapped = qobject_cast<QQuickItem*>(release.exclusiveGrabber(point));
}

} // namespace twenty48
