#include "core/coach/seal.h"

#include <array>
#include <bit>
#include <cstdint>

namespace twenty48 {
namespace {

using Word = std::array<char, 8>;

/// Eight bytes at a time, because megabytes are checked while a player waits for a hint.
std::string checksum(std::string_view content)
{
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t sum = content.size();
    while (!content.empty()) {
        Word word{};
        content.remove_prefix(content.copy(word.data(), word.size()));
        sum = std::rotl((sum ^ std::bit_cast<std::uint64_t>(word)) * 0xbf58476d1ce4e5b9, 29);
    }
    const auto word = std::bit_cast<Word>(sum);
    return {word.begin(), word.end()};
}

} // namespace

std::string sealed(std::string_view signature, std::string_view content)
{
    return std::string(signature).append(checksum(content)).append(content);
}

std::optional<std::string_view> unsealed(std::string_view signature, std::string_view bytes)
{
    if (!bytes.starts_with(signature) || bytes.size() < signature.size() + sizeof(Word))
        return std::nullopt;
    bytes.remove_prefix(signature.size());
    const std::string_view content = bytes.substr(sizeof(Word));
    return bytes.starts_with(checksum(content)) ? std::optional(content) : std::nullopt;
}

} // namespace twenty48
