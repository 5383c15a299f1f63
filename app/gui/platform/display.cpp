#include "app/gui/platform/display.h"

#include "app/base/platform.h"

#include <QDir>
#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQuickWindow>
#include <QScreen>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
constexpr bool isDesktopLinux = true;
#else
constexpr bool isDesktopLinux = false;
#endif

bool isAnySet(std::initializer_list<const char*> variables)
{
    return !std::ranges::all_of(variables, qEnvironmentVariableIsEmpty);
}

void setUnlessSet(const char* variable, const char* value)
{
    if (!qEnvironmentVariableIsSet(variable))
        qputenv(variable, value);
}

bool hasGpu()
{
    // Mesa's drivers, NVIDIA's own, and the GPU that Windows lends to WSL.
    return !QDir(u"/dev/dri"_s).entryList(QDir::System).filter(u"renderD"_s).isEmpty() ||
           QFile::exists(u"/dev/nvidia0"_s) || QFile::exists(u"/dev/dxg"_s);
}

bool hasWorkingOpenGl()
{
#if QT_CONFIG(opengl)
    return QOpenGLContext().create();
#else
    return false;
#endif
}

bool hasFractionalScale()
{
    return std::ranges::any_of(QGuiApplication::screens(), [](const QScreen* screen) {
        return screen->devicePixelRatio() != std::floor(screen->devicePixelRatio());
    });
}

} // namespace

bool hasDisplay(const QStringList& arguments)
{
    return !isDesktopLinux || isAnySet({"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) ||
           arguments.contains("-platform"_L1) || arguments.contains("-display"_L1);
}

void chooseRenderer()
{
    // Nearly all of the scene is blended, so a depth buffer would only have to be cleared.
    setUnlessSet("QSG_NO_DEPTH_BUFFER", "1");
    // As on phones. Subpixel text takes five texture reads a pixel.
    setUnlessSet("QSG_DISTANCEFIELD_ANTIALIASING", "gray");
    // Qt's render thread races Android's surface on the way to and from the background, and aborts.
    if constexpr (isAndroid)
        setUnlessSet("QSG_RENDER_LOOP", "basic");
    if (!isDesktopLinux || isAnySet({"QT_QUICK_BACKEND", "QSG_RHI_BACKEND"}))
        return;
    // At a fractional scale the software renderer leaves seams in rounded corners. Without a
    // working OpenGL driver, Qt Quick would abort.
    if (!(hasGpu() || hasFractionalScale()) || !hasWorkingOpenGl())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

QVariantMap windowProperties([[maybe_unused]] QSize lastSize)
{
#ifdef Q_OS_ANDROID
    const Qt::WindowFlags flags =
        Qt::Window | Qt::ExpandedClientAreaHint | Qt::NoTitleBarBackgroundHint;
    return {{u"flags"_s, QVariant::fromValue(flags)}};
#elif defined(Q_OS_WASM)
    return {{u"flags"_s, QVariant::fromValue(Qt::Window | Qt::FramelessWindowHint)},
            {u"visibility"_s, QVariant::fromValue(QWindow::FullScreen)}};
#else
    constexpr QSize titleBar(0, 40);
    const QSize size =
        lastSize.boundedTo(QGuiApplication::primaryScreen()->availableSize() - titleBar);
    return {{u"width"_s, size.width()}, {u"height"_s, size.height()}};
#endif
}

} // namespace twenty48
