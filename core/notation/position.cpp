#include "core/notation/position.h"

#include "core/notation/text.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>
#include <vector>

namespace twenty48 {
namespace {

using PositionFault = PositionError::Code;
using Row = std::vector<std::string_view>;
using TileOrFault = std::variant<Tile, PositionFault>;

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isAlphanumeric(char c)
{
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Reduces the many spellings of each separator, and full-width forms, to one ASCII character.
std::string normalised(std::string_view text)
{
    static constexpr auto spellings = std::to_array<std::pair<std::string_view, char>>({
        {byteOrderMark, ' '}, {"\t", ' '}, {"\u00A0", ' '}, {"\u3000", ' '}, {"\r", '\n'},
        {";", ','},           {"，", ','}, {"；", ','},     {"、", ','},     {"／", '/'},
        {"(", '['},           {"【", '['}, {"［", '['},     {"（", '['},     {")", ']'},
        {"】", ']'},          {"］", ']'}, {"）", ']'},     {"０", '0'},     {"１", '1'},
        {"２", '2'},          {"３", '3'}, {"４", '4'},     {"５", '5'},     {"６", '6'},
        {"７", '7'},          {"８", '8'}, {"９", '9'},
    });
    std::string result;
    while (!text.empty()) {
        if (isDigit(text.front()) || text.front() == ',') {
            result += text.front();
            text.remove_prefix(1);
            continue;
        }
        const auto found = std::ranges::find_if(
            spellings, [text](const auto& spelling) { return text.starts_with(spelling.first); });
        const bool replaced = found != spellings.end();
        result += replaced ? found->second : text.front();
        text.remove_prefix(replaced ? found->first.size() : 1);
    }
    return result;
}

/// The one-character-a-cell code, if the text is one or is a link that ends in one.
std::optional<std::string_view> findCode(std::string_view text)
{
    constexpr std::string_view linkPath = "2048verse.com/p/";
    if (const std::size_t link = text.find(linkPath); link != std::string_view::npos) {
        text.remove_prefix(link + linkPath.size());
        text = text.substr(0, text.find_first_of("?#"));
        if (text.ends_with('/'))
            text.remove_suffix(1);
        const std::size_t separator = text.find_last_of("/-_");
        return separator == std::string_view::npos ? text : text.substr(separator + 1);
    }
    return std::ranges::all_of(text, isAlphanumeric) ? std::optional(text) : std::nullopt;
}

std::optional<int> sizeWithCellCount(std::size_t cells)
{
    for (int size = Board::minSize; size <= Board::maxSize; ++size) {
        if (std::cmp_equal(size * size, cells))
            return size;
    }
    return std::nullopt;
}

TileOrFault readExponent(std::string_view digit)
{
    const auto exponent = parseNumber<int>(digit, 36);
    if (!exponent)
        return PositionFault::NotANumber;
    if (*exponent > Tile::maxExponent)
        return PositionFault::TooLarge;
    return Tile::fromExponent(*exponent);
}

TileOrFault readValue(std::string_view word)
{
    if (word.empty())
        return PositionFault::MissingCell;
    if (word == "." || word == "*" || word == "-" || word == "_")
        return Tile();
    if (!std::ranges::all_of(word.substr(word.starts_with('-') ? 1 : 0), isDigit))
        return PositionFault::NotANumber;
    if (word.starts_with('-'))
        return PositionFault::NotPowerOfTwo;
    const auto value = parseNumber<std::uint32_t>(word);
    if (!value || *value > (1U << Tile::maxExponent))
        return PositionFault::TooLarge;
    if (*value == 0)
        return Tile();
    if (*value == 1 || !std::has_single_bit(*value))
        return PositionFault::NotPowerOfTwo;
    return Tile::fromExponent(std::countr_zero(*value));
}

std::variant<Board, PositionError> fill(int size, const Row& cells,
                                        TileOrFault (*read)(std::string_view))
{
    Board board(size);
    Cell cell = 0;
    for (const std::string_view word : cells) {
        const TileOrFault tile = read(word);
        if (const auto* fault = std::get_if<PositionFault>(&tile)) {
            return PositionError{.code = *fault,
                                 .row = cell / size + 1,
                                 .column = cell % size + 1,
                                 .text = std::string(word)};
        }
        board[cell++] = std::get<Tile>(tile);
    }
    return board;
}

std::variant<Board, PositionError> parseCode(std::string_view code)
{
    const auto size = sizeWithCellCount(code.size());
    if (!size)
        return PositionError{.code = PositionFault::CodeLength,
                             .count = static_cast<int>(code.size())};
    Row cells;
    for (std::size_t index = 0; index < code.size(); ++index)
        cells.push_back(code.substr(index, 1));
    return fill(*size, cells, readExponent);
}

/// Returns nothing if the brackets do not pair up.
std::optional<std::vector<Row>> splitRows(std::string_view text)
{
    std::vector<Row> rows;
    Row row;
    int depth = 0;
    bool afterComma = false;
    const auto endRow = [&] {
        if (!row.empty())
            rows.push_back(std::exchange(row, {}));
        afterComma = false;
    };
    while (!text.empty()) {
        if (const auto word = text.substr(0, text.find_first_of(" ,/\n[]")); !word.empty()) {
            row.push_back(word);
            afterComma = false;
            text.remove_prefix(word.size());
            continue;
        }
        const char separator = text.front();
        text.remove_prefix(1);
        if (separator == ',') {
            if (afterComma)
                row.emplace_back();
            afterComma = !row.empty();
        } else if (separator == '[') {
            ++depth;
        } else if (separator == ']') {
            if (--depth < 0)
                return std::nullopt;
            endRow();
        } else if (separator == '/' || (separator == '\n' && depth < 2)) {
            // Deeper in, a new line is only a pretty-printer wrapping a row.
            endRow();
        }
    }
    endRow();
    return depth == 0 ? std::optional(std::move(rows)) : std::nullopt;
}

std::variant<Board, PositionError> parseRows(const std::vector<Row>& rows)
{
    if (rows.empty())
        return PositionError{.code = PositionFault::Blank};
    if (const auto size = sizeWithCellCount(rows.front().size()); size && rows.size() == 1)
        return fill(*size, rows.front(), readValue);

    const int size = static_cast<int>(rows.size());
    if (!Board::isValidSize(size))
        return PositionError{.code = PositionFault::RowCount, .count = size};
    Row cells;
    int rowNumber = 0;
    for (const Row& row : rows) {
        ++rowNumber;
        if (row.size() != rows.size()) {
            return PositionError{.code = PositionFault::RowLength,
                                 .row = rowNumber,
                                 .count = static_cast<int>(row.size()),
                                 .expected = size};
        }
        cells.insert(cells.end(), row.begin(), row.end());
    }
    return fill(size, cells, readValue);
}

} // namespace

std::string formatPosition(const Board& board)
{
    std::string text;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (cell > 0)
            text += cell % board.size() == 0 ? '/' : ',';
        text += std::to_string(board[cell].value());
    }
    return text;
}

std::variant<Board, PositionError> parsePosition(std::string_view text)
{
    const std::string plain = normalised(text);
    const std::string_view content = trimmed(plain);
    if (content.empty())
        return PositionError{.code = PositionFault::Blank};
    if (const auto code = findCode(content))
        return parseCode(*code);
    if (const auto rows = splitRows(content))
        return parseRows(*rows);
    return PositionError{.code = PositionFault::UnmatchedBracket};
}

} // namespace twenty48
