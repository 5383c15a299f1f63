#pragma once

#include <string>
#include <string_view>

namespace twenty48 {

/// Pasted UTF-8 text with one spelling for each separator: `,`, `/`, `[`, `]`, `|`, `+` for any
/// other part of a frame, a space, a tab and a new line. Quotes, code fences and the names around a
/// list are gone.
std::string plainText(std::string_view text);

} // namespace twenty48
