#include "core/coach/network/envelope.h"

#include "core/notation/crc32.h"

#include <array>
#include <bit>
#include <cstdint>

namespace twenty48 {
namespace {

static_assert(std::endian::native == std::endian::little);

template <typename Number> std::string bytesOf(Number number)
{
    const auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
    return {bytes.begin(), bytes.end()};
}

std::string checksumOf(std::string_view content)
{
    return bytesOf(crc32Of(content));
}

/// This one misses some two-bit errors. It is kept only to load old files.
std::string versionOneChecksum(std::string_view content)
{
    std::uint64_t sum = content.size();
    while (!content.empty()) {
        std::array<char, sizeof sum> word{};
        content.remove_prefix(content.copy(word.data(), word.size()));
        sum = std::rotl((sum ^ std::bit_cast<std::uint64_t>(word)) * 0xbf58476d1ce4e5b9, 29);
    }
    return bytesOf(sum);
}

} // namespace

std::string wrapContent(std::string_view kind, std::string_view content)
{
    return std::string(kind).append(" 2\n").append(checksumOf(content)).append(content);
}

std::optional<std::string_view> unwrapContent(std::string_view kind, std::string_view bytes)
{
    for (const auto& [version, checksum] :
         {std::pair{" 2\n", &checksumOf}, {" 1\n", &versionOneChecksum}}) {
        const std::string firstLine = std::string(kind) + version;
        const std::size_t start = firstLine.size() + checksum({}).size();
        if (bytes.starts_with(firstLine) && bytes.size() >= start &&
            bytes.substr(firstLine.size()).starts_with(checksum(bytes.substr(start))))
            return bytes.substr(start);
    }
    return std::nullopt;
}

} // namespace twenty48
