#pragma once

#include <QAnimationDriver>
#include <qpa/qplatformscreen.h>
#include <qpa/qplatformwindow.h>

namespace twenty48 {

/// The part of the page that the game has. app/web/screen.js measures it.
class CanvasScreen : public QPlatformScreen {
public:
    CanvasScreen();

    QRect geometry() const override { return m_geometry; }
    qreal devicePixelRatio() const override { return m_pixelRatio; }
    int depth() const override { return 32; }
    QImage::Format format() const override { return QImage::Format_RGB32; }

private:
    void measure();

    QRect m_geometry;
    qreal m_pixelRatio = 1;
};

/// Moves animations on once for each of the browser's frames. Qt's own timer would drift against
/// those.
class FrameClock : public QAnimationDriver {
public:
    /// A frame ahead, which is when the picture is seen. So the first one after a key has moved.
    qint64 elapsed() const override { return isRunning() ? QAnimationDriver::elapsed() + 16 : 0; }
};

/// The one window, which fills the screen.
class CanvasWindow : public QPlatformWindow {
public:
    explicit CanvasWindow(QWindow* window);

    void initialize() override { setGeometry({}); }
    void setGeometry(const QRect& wanted) override;
    void requestUpdate() override;
    void requestActivateWindow() override;
    qreal devicePixelRatio() const override { return screen()->devicePixelRatio(); }

private:
    void drawFrame();

    FrameClock m_clock;
};

} // namespace twenty48
