#pragma once

namespace twenty48 {

/// Puts Simplified Chinese fonts right behind the system's own. Otherwise a Japanese or English
/// system may draw Chinese text in Japanese forms.
void preferSimplifiedChineseGlyphs();

} // namespace twenty48
