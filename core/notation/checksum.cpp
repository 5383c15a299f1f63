#include "core/notation/checksum.h"

#include <array>

namespace twenty48 {
namespace {

constexpr std::array<std::uint32_t, 256> remainders = [] {
    constexpr std::uint32_t polynomial = 0x1864cfb;
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t crc = byte << 16;
        for (int bit = 0; bit < 8; ++bit)
            crc = crc & 0x800000 ? (crc << 1) ^ polynomial : crc << 1;
        table[byte] = crc;
    }
    return table;
}();

} // namespace

void LineChecksum::appendLine(std::string_view content, std::string& text)
{
    text.append(content).append(1, ' ').append(advance(content)).append(1, '\n');
}

std::optional<std::string_view> LineChecksum::verifyLine(std::string_view line)
{
    const std::size_t gap = line.rfind(' ');
    if (gap == std::string_view::npos)
        return std::nullopt;
    const std::string_view content = line.substr(0, gap);
    return line.substr(gap + 1) == advance(content) ? std::optional(content) : std::nullopt;
}

std::string_view LineChecksum::advance(std::string_view content)
{
    for (const char byte : content)
        m_crc =
            ((m_crc << 8) & 0xffffff) ^ remainders[(m_crc >> 16) ^ static_cast<std::uint8_t>(byte)];
    int shift = 24;
    for (char& digit : m_digits) {
        shift -= 4;
        digit = "0123456789abcdef"[(m_crc >> shift) & 0xf];
    }
    return {m_digits, sizeof m_digits};
}

} // namespace twenty48
