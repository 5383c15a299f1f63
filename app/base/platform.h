#pragma once

#include <QtGlobal>

namespace twenty48 {

#ifdef Q_OS_WASM
inline constexpr bool isWeb = true;
#else
inline constexpr bool isWeb = false;
#endif

#ifdef Q_OS_ANDROID
inline constexpr bool isAndroid = true;
#else
inline constexpr bool isAndroid = false;
#endif

} // namespace twenty48
