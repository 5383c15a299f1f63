#pragma once

#include <future>

class QObject;

namespace twenty48 {

/// Puts Simplified Chinese fonts right behind the system's own. Otherwise a Japanese or English
/// system may draw Chinese text in Japanese forms.
void preferSimplifiedChineseGlyphs();

/// Starts Fontconfig, which takes a tenth of the launch, on another thread, and then has the
/// thread of `context` open the fonts. Destroying the result waits for the first thread. It is not
/// valid on a platform without Fontconfig.
[[nodiscard]] std::future<void> readFontsAhead(QObject& context);

} // namespace twenty48
