#pragma once

#include <future>

namespace twenty48 {

/// Puts Simplified Chinese fonts right behind the system's own. Otherwise a Japanese or English
/// system may draw Chinese text in Japanese forms.
void preferSimplifiedChineseGlyphs();

/// Starts Fontconfig, which takes a tenth of the launch, on another thread. Destroying the result
/// waits for that thread.
[[nodiscard]] std::future<void> readFontsAhead();

} // namespace twenty48
