#include "core/notation/plain_text.h"

#include "core/notation/text.h"

#include <algorithm>
#include <array>

namespace twenty48 {
namespace {

// Thousands are safe to join: the digits after such a comma are never a tile.
constexpr auto spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {byteOrderMark, " "}, {"\u00A0", " "},   {"\u3000", " "},   {"\u200B", ""},
    {"\"", " "},          {"'", " "},        {"`", " "},        {">", " "},
    {"<", " "},           {"‾", "-"},        {"¯", "-"},        {"\r", "\n"},
    {";", ","},           {"，", ","},       {"；", ","},       {"、", ","},
    {"／", "/"},          {"：", ":"},       {"(", "["},        {"{", "["},
    {"【", "["},          {"［", "["},       {"（", "["},       {")", "]"},
    {"}", "]"},           {"】", "]"},       {"］", "]"},       {"）", "]"},
    {"│", "|"},           {"┃", "|"},        {"║", "|"},        {"┆", "|"},
    {"┊", "|"},           {"｜", "|"},       {"·", "."},        {"□", "."},
    {"—", "-"},           {"–", "-"},        {"０", "0"},       {"１", "1"},
    {"２", "2"},          {"３", "3"},       {"４", "4"},       {"５", "5"},
    {"６", "6"},          {"７", "7"},       {"８", "8"},       {"９", "9"},
    {"1,024", "1024"},    {"2,048", "2048"}, {"4,096", "4096"}, {"8,192", "8192"},
    {"6,384", "6384"},    {"2,768", "2768"}, {"5,536", "5536"}, {"1,072", "1072"},
});

/// U+2500 to U+257F.
bool startsWithBoxDrawing(std::string_view text)
{
    return text.size() >= 3 && (text.starts_with("\xE2\x94") || text.starts_with("\xE2\x95"));
}

/// How long the name at the start is, such as `np.array`; 0 if there is none.
std::size_t lengthOfName(std::string_view text)
{
    const auto isInName = [](char c) { return isLetter(c) || isDigit(c) || c == '.' || c == '_'; };
    return text.empty() || !isLetter(text.front())
               ? 0
               : static_cast<std::size_t>(std::ranges::find_if_not(text, isInName) - text.begin());
}

/// How much at the start names a fence's language, a list's type or its constructor.
std::size_t lengthOfWrapping(std::string_view text)
{
    if (text.starts_with("```")) {
        const std::size_t end = 3 + lengthOfName(text.substr(3));
        return text.substr(end, 1).find_first_of("\r\n") == 0 ? end : 3;
    }
    if (text.starts_with("dtype="))
        return std::min(text.find(')'), text.size());
    const std::size_t name = lengthOfName(text.substr(0, 20));
    return text.substr(name).starts_with('(') ? name : 0;
}

/// Brackets that stand around a row of bars, or around each cell, are bars too.
std::string withBracketsAsBars(std::string_view line)
{
    const std::string_view row = trimmed(line);
    const bool isDrawn = row.starts_with('[') && row.ends_with(']') &&
                         row.find(',') == std::string_view::npos &&
                         row.find("[[") == std::string_view::npos;
    std::string barred = "|";
    int cells = 0;
    for (std::string_view rest = row; isDrawn && !rest.empty(); ++cells) {
        takeUntil('[', rest);
        const std::string_view inside = takeUntil(']', rest);
        if (trimmed(inside).find(' ') != std::string_view::npos &&
            inside.find('|') == std::string_view::npos)
            return std::string(line);
        barred.append(inside) += '|';
    }
    return cells >= 3 || (cells == 1 && row.find('|') != std::string_view::npos)
               ? barred
               : std::string(line);
}

} // namespace

std::string plainText(std::string_view text)
{
    // What a list is assigned to, as in `int board[4][4] = {`.
    if (const std::size_t equals = text.find(" = "); equals < text.find(','))
        text.remove_prefix(equals + 3);

    std::string plain;
    while (!text.empty()) {
        const auto spelling = std::ranges::find_if(
            spellings, [text](const auto& each) { return text.starts_with(each.first); });
        if (const std::size_t wrapping = lengthOfWrapping(text); wrapping > 0) {
            text.remove_prefix(wrapping);
        } else if (spelling != spellings.end()) {
            plain += spelling->second;
            text.remove_prefix(spelling->first.size());
        } else {
            const bool isFrame = startsWithBoxDrawing(text);
            plain += isFrame ? '+' : text.front();
            text.remove_prefix(isFrame ? 3 : 1);
        }
    }
    std::string lines;
    for (std::string_view rest = plain; !rest.empty();)
        lines += withBracketsAsBars(takeUntil('\n', rest)) + '\n';
    return lines;
}

} // namespace twenty48
