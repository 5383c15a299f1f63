#pragma once

#include <functional>

/// What the game asks of the operating system and Qt has no call for. Each platform that has any
/// of it has a native_*.cpp of its own.
namespace twenty48::native {

/// A phone or a tablet.
bool isHandheld();

/// Whether vibrate() does anything here.
bool canVibrate();
/// A tick of strength 0, 1 or 2. It needs no permission, and obeys the system's own setting for
/// touch feedback.
void vibrate(int strength);

/// Whether a physical keyboard is attached.
bool hasKeyboard();

/// How much larger than usual the system has been told to draw text.
double textScale();

/// Calls `take`, now or later, with how far from either side the system takes a swipe for Back.
void readGestureEdge(const std::function<void(int pixels)>& take);

/// Makes the icons of the status and navigation bars readable on the window's background.
void adaptSystemBars(bool isBackgroundDark);

/// Stops the screen from dimming while nobody touches it.
void keepScreenOn(bool isKept);

/// Leaves the game without ending it, where that is the custom. Returns whether it did.
bool moveToBackground();

} // namespace twenty48::native
