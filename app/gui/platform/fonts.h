#pragma once

#include "app/base/job.h"

#include <optional>

namespace twenty48 {

/// Puts Simplified Chinese fonts right behind the system's own. Otherwise a Japanese or English
/// system may draw Chinese text in Japanese forms.
void preferSimplifiedChineseGlyphs();
/// The font that Theme names. Only the first call does anything.
void addNumerals();

/// Starts Fontconfig, which takes a tenth of the launch, off the UI thread, and then opens the
/// fonts. It leaves `job` empty when it is done, or at once on a platform without Fontconfig.
void readFontsAhead(std::optional<Job>& job, QObject& context);

} // namespace twenty48
