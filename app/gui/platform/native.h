#pragma once

/// What the game asks of the operating system and Qt has no call for. Each platform that has any
/// of it has a native_*.cpp of its own.
namespace twenty48::native {

/// A phone or a tablet.
bool isHandheld();

/// Whether vibrateBriefly() does anything here.
bool canVibrate();
/// A light tick, which needs no permission and obeys the system's own setting for touch feedback.
void vibrateBriefly();

/// Whether a physical keyboard is attached.
bool hasKeyboard();

/// How much larger than usual the system has been told to draw text.
double textScale();

/// Makes the icons of the status and navigation bars readable on the window's background.
void adaptSystemBars(bool isBackgroundDark);

/// Stops the screen from dimming while nobody touches it.
void keepScreenOn(bool isKept);

/// Leaves the game without ending it, where that is the custom. Returns whether it did.
bool moveToBackground();

} // namespace twenty48::native
