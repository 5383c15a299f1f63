#include "app/base/browser_web.h"
#include "app/gui/platform/native.h"

namespace twenty48::native {

bool isHandheld()
{
    return browser::call<bool>("isHandheld");
}

bool canVibrate()
{
    return browser::call<bool>("canVibrate");
}

void vibrate(int strength)
{
    browser::call("vibrate", strength);
}

// A browser does not say, so the kind of pointer stands in.
bool hasKeyboard()
{
    return !isHandheld();
}

double textScale()
{
    return browser::call<double>("textScale");
}

// A browser does not say. Phones take up to 30 by default.
void readGestureEdge(const std::function<void(int)>& take)
{
    take(32);
}

void adaptSystemBars(bool isBackgroundDark)
{
    browser::call("showTheme", isBackgroundDark);
}

void keepScreenOn(bool isKept)
{
    browser::call("keepScreenOn", isKept);
}

// Back at the board is the browser's own.
bool moveToBackground()
{
    return false;
}

} // namespace twenty48::native
