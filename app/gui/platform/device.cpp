#include "app/gui/platform/device.h"

#include "app/gui/platform/native.h"

#include <QGuiApplication>
#include <QOperatingSystemVersion>
#include <QPalette>
#include <QPointer>
#include <QStyleHints>

namespace twenty48 {
namespace {

bool systemPrefersDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

} // namespace

Device::Device(QObject* parent)
    : QObject(parent),
      m_isHandheld(native::isHandheld()),
      m_hasKeyboard(native::hasKeyboard()),
      m_hasFileDialog(QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Unknown),
      m_canVibrate(native::canVibrate()),
      m_prefersDark(systemPrefersDark()),
      m_textScale(native::textScale())
{
    readGestureEdge();
    const auto followSystemColours = [this] {
        m_prefersDark = systemPrefersDark();
        emit changed();
    };
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            followSystemColours);
#endif
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this, followSystemColours](Qt::ApplicationState state) {
                m_isInBackground = state != Qt::ApplicationActive;
                if (m_isInBackground) {
                    emit changed();
                } else {
                    m_hasKeyboard = native::hasKeyboard();
                    m_textScale = native::textScale();
                    readGestureEdge();
                    followSystemColours();
                }
            });
}

void Device::readGestureEdge()
{
    native::readGestureEdge([device = QPointer(this)](int pixels) {
        if (device && std::exchange(device->m_gestureEdge, pixels) != pixels)
            emit device->changed();
    });
}

void Device::vibrate(int tile)
{
    const int strength = tile < 64 ? 0 : tile < 512 ? 1 : 2;
    native::vibrate(strength);
    emit vibrated(strength);
}

void Device::toggleFullScreen(QWindow* window)
{
    window->setWindowStates(window->windowStates() ^ Qt::WindowFullScreen);
}

void Device::keepScreenOn(bool isKept)
{
    native::keepScreenOn(isKept);
    m_keepsScreenOn = isKept;
    emit keepsScreenOnChanged();
}

bool Device::moveToBackground()
{
    return native::moveToBackground();
}

void Device::adaptSystemBars(bool isBackgroundDark)
{
    native::adaptSystemBars(isBackgroundDark);
}

} // namespace twenty48
