#include "app/models/native.h"

namespace twenty48::native {

bool canVibrate()
{
    return false;
}

void vibrateBriefly() {}

bool hasKeyboard()
{
    return true;
}

void adaptSystemBars(bool /*isBackgroundDark*/) {}

} // namespace twenty48::native
