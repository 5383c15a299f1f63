#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace twenty48 {

/// Some editors put it at the start of a file, so it also turns up in pasted text and in the middle
/// of joined backups.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

/// Removes and returns all before the first `separator`, which is dropped.
constexpr std::string_view takeUntil(char separator, std::string_view& text)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(taken.size() == text.size() ? taken.size() : taken.size() + 1);
    return taken;
}

/// The whole text as a number of this type, or nothing.
template <typename Number> std::optional<Number> parseNumber(std::string_view text, int base = 10)
{
    Number number{};
    const auto [stop, error] =
        std::from_chars(text.data(), text.data() + text.size(), number, base);
    if (error != std::errc() || stop != text.data() + text.size())
        return std::nullopt;
    return number;
}

} // namespace twenty48
