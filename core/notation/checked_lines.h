#pragma once

#include "core/notation/checksum.h"
#include "core/notation/text.h"

#include <span>
#include <vector>

namespace twenty48 {

// Lines that each have a checksum of their own, so that damage to one loses no other.

inline std::string formatCheckedLines(std::span<const std::string> lines)
{
    std::string text;
    for (const std::string& line : lines)
        LineChecksum().appendLine(line, text);
    return text;
}

/// Those that are whole.
inline std::vector<std::string> parseCheckedLines(std::string_view text)
{
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (const auto content = LineChecksum().verifyLine(trimmed(line)))
            lines.emplace_back(*content);
    }
    return lines;
}

} // namespace twenty48
