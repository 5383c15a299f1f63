#include "app/gui/platform/native.h"

#include <QFont>
#include <QGuiApplication>
#include <QScreen>

namespace twenty48::native {

bool isHandheld()
{
    return false;
}

bool canVibrate()
{
    return false;
}

void vibrate(int /*strength*/) {}

bool hasKeyboard()
{
    return true;
}

double textScale()
{
    // No desktop's standard font is larger: GNOME's 11 points come to 14.7 pixels.
    constexpr double usualPixels = 15;
    const QFont font = QGuiApplication::font();
    const double dotsPerPoint = QGuiApplication::primaryScreen()->logicalDotsPerInchY() / 72;
    return (font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * dotsPerPoint) /
           usualPixels;
}

void readGestureEdge(const std::function<void(int)>& /*take*/) {}

void adaptSystemBars(bool /*isBackgroundDark*/) {}

void keepScreenOn(bool /*isKept*/) {}

bool moveToBackground()
{
    return false;
}

} // namespace twenty48::native
