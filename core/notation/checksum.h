#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace twenty48 {

/// Ends lines with a CRC-24 of their content and of every line before, so that a changed, dropped
/// or repeated line shows.
class LineChecksum {
public:
    /// Appends `content`, a space, the checksum and a new line to `text`.
    void appendLine(std::string_view content, std::string& text);

    /// The content of `line`, which has no new line, if its checksum is the right one.
    std::optional<std::string_view> verifyLine(std::string_view line);

private:
    std::string_view advance(std::string_view content);

    std::uint32_t m_crc = 0xb704ce;
    char m_digits[6]{};
};

/// A sound line, without its checksum.
inline std::string_view contentOf(std::string_view line)
{
    return line.substr(0, line.rfind(' '));
}

} // namespace twenty48
