#include "app/gui/web/canvas/canvas_window.h"

#include "app/base/browser_web.h"

#include <QCoreApplication>
#include <qpa/qwindowsysteminterface.h>

namespace twenty48 {

CanvasScreen::CanvasScreen()
{
    measure();
    browser::listen("resize", [this](const browser::val& /*nothing*/) {
        measure();
        QWindowSystemInterface::handleScreenGeometryChange(screen(), m_geometry, m_geometry);
        for (QWindow* window : windows()) {
            QWindowSystemInterface::handleWindowDevicePixelRatioChanged(window);
            window->handle()->setGeometry(m_geometry);
            QWindowSystemInterface::handleExposeEvent(window, QRect({}, m_geometry.size()));
        }
        QWindowSystemInterface::flushWindowSystemEvents();
    });
}

void CanvasScreen::measure()
{
    const auto measures = browser::call<browser::val>("measureScreen");
    m_geometry = {measures["x"].as<int>(), measures["y"].as<int>(), measures["width"].as<int>(),
                  measures["height"].as<int>()};
    m_pixelRatio = measures["pixelRatio"].as<double>();
}

CanvasWindow::CanvasWindow(QWindow* window) : QPlatformWindow(window)
{
    m_clock.install();
    QObject::connect(&m_clock, &QAnimationDriver::started, &m_clock, [this] { requestUpdate(); });
    browser::listen("frame", [this](const browser::val& /*nothing*/) { drawFrame(); });
}

void CanvasWindow::setGeometry(const QRect& /*wanted*/)
{
    QPlatformWindow::setGeometry(screen()->geometry());
    QWindowSystemInterface::handleGeometryChange<QWindowSystemInterface::SynchronousDelivery>(
        window(), geometry());
}

void CanvasWindow::requestUpdate()
{
    browser::call("requestFrame");
}

void CanvasWindow::requestActivateWindow()
{
    QWindowSystemInterface::handleFocusWindowChanged(window(), Qt::ActiveWindowFocusReason);
}

void CanvasWindow::drawFrame()
{
    // Qt starts an animation by a posted call, which the browser may have put behind this frame.
    QCoreApplication::sendPostedEvents();
    if (m_clock.isRunning()) {
        m_clock.advance();
        requestUpdate();
    }
    if (hasPendingUpdateRequest())
        deliverUpdateRequest();
}

} // namespace twenty48
