#pragma once

#include "core/notation/checksum.h"
#include "core/notation/names.h"
#include "core/notation/text.h"

#include <span>
#include <vector>

namespace twenty48 {

// Lines that each have a checksum of their own, so that damage to one loses no other.

/// The lists of such lines that a data folder holds. They are only ever added to.
enum class List : std::uint8_t { Ledger, Learning, Deleted };
inline constexpr std::array allLists{List::Ledger, List::Learning, List::Deleted};
inline constexpr Names<List, 3> listNames{{"ledger", "learning", "deleted"}};

inline std::string formatCheckedLines(std::span<const std::string> lines)
{
    std::string text;
    for (const std::string& line : lines)
        LineChecksum().appendLine(line, text);
    return text;
}

/// Visits the content of those that are whole.
void forEachCheckedLine(std::string_view text, const auto& visit)
{
    while (!text.empty()) {
        for (std::string_view lines = takeUntil('\n', text); !lines.empty();) {
            if (const auto content = LineChecksum().verifyLine(trimmed(takeUntil('\r', lines))))
                visit(*content);
        }
    }
}

inline std::vector<std::string> parseCheckedLines(std::string_view text)
{
    std::vector<std::string> lines;
    forEachCheckedLine(text, [&lines](std::string_view content) { lines.emplace_back(content); });
    return lines;
}

} // namespace twenty48
