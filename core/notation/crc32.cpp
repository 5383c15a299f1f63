#include "core/notation/crc32.h"

#include <array>

namespace twenty48 {
namespace {

constexpr std::size_t sliceCount = 8;

/// For each byte, followed by as many zero bytes as the slice's number.
constexpr auto sliceRemainders = [] {
    std::array<std::array<std::uint32_t, 256>, sliceCount> slices{};
    for (std::uint32_t byte = 0; byte < slices.front().size(); ++byte) {
        std::uint32_t crc = byte;
        for (auto& slice : slices) {
            for (int bit = 0; bit < 8; ++bit)
                crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
            slice[byte] = crc;
        }
    }
    return slices;
}();

} // namespace

std::uint32_t crc32Of(std::string_view bytes)
{
    std::uint32_t crc = ~0U;
    for (; bytes.size() >= sliceCount; bytes.remove_prefix(sliceCount)) {
        const std::uint64_t before = crc;
        crc = 0;
#pragma GCC unroll 8
        for (std::size_t index = 0; index < sliceCount; ++index) {
            crc ^= sliceRemainders[sliceCount - 1 - index]
                                  [static_cast<std::uint8_t>(bytes[index] ^ before >> 8 * index)];
        }
    }
    for (const char byte : bytes)
        crc = (crc >> 8) ^ sliceRemainders.front()[static_cast<std::uint8_t>(crc ^ byte)];
    return ~crc;
}

} // namespace twenty48
