#include "core/notation/position.h"

#include "core/notation/pasted_table.h"
#include "core/notation/plain_text.h"
#include "core/notation/shape_names.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <span>

namespace twenty48 {
namespace {

using PositionFault = PositionError::Code;
using Parsed = std::variant<Board, PositionError>;
using TileOrFault = std::variant<Tile, PositionFault>;

constexpr Tile wall = Tile::fromExponent(15);

std::optional<Shape> shapeWithCellCount(std::size_t cells)
{
    const auto found =
        std::ranges::find(playableShapes, static_cast<int>(cells), &Shape::cellCount);
    return found == playableShapes.end() ? std::nullopt : std::optional(*found);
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

/// Players round the large tiles to thousands or to multiples of 1024: 65536 is 65k or 64k.
TileOrFault readThousands(std::string_view digits)
{
    const std::optional<int> thousands = parseNumber<int>(digits);
    for (int exponent = 10; thousands && exponent <= Tile::maxExponent; ++exponent) {
        const Tile tile = Tile::fromExponent(exponent);
        if (tile.value() / 1000 == *thousands || tile.value() / 1024 == *thousands)
            return tile;
    }
    return thousands ? PositionFault::NotPowerOfTwo : PositionFault::NotANumber;
}

TileOrFault readValue(std::string_view word)
{
    if (word.empty())
        return PositionFault::MissingCell;
    if (isMarkForEmpty(word))
        return Tile();
    // Underscores for padding, Markdown's bold, and a float that is whole.
    word = word.substr(0, word.find_last_not_of('_') + 1).substr(word.find_first_not_of('_'));
    if (word.size() > 4 && word.starts_with("**") && word.ends_with("**"))
        word = word.substr(2, word.size() - 4);
    if (const std::size_t point = word.find_last_not_of('0');
        point > 0 && point < word.size() && word[point] == '.')
        word = word.substr(0, point);
    if (word.ends_with('k') || word.ends_with('K'))
        return readThousands(word.substr(0, word.size() - 1));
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

Parsed fill(Shape shape, const TableRow& cells, TileOrFault (*read)(std::string_view))
{
    Board board(shape);
    Cell cell = 0;
    for (const std::string_view word : cells) {
        const TileOrFault tile = read(word);
        if (const auto* fault = std::get_if<PositionFault>(&tile)) {
            return PositionError{.code = *fault,
                                 .row = cell / shape.columns + 1,
                                 .column = cell % shape.columns + 1,
                                 .text = std::string(word)};
        }
        board[cell++] = std::get<Tile>(tile);
    }
    return board;
}

/// Endgame tables write f for a wall, a tile that never merges. Real play has no three 32768s.
bool hasWalls(const Board& board)
{
    int walls = 0;
    for (Cell cell = 0; cell < board.cellCount(); ++cell)
        walls += board[cell] == wall;
    return board.shape() == Shape::square(4) && board.highestTile() == wall && walls >= 3;
}

/// Whole rows and columns of walls pad a smaller board. Any other wall is refused, with a position
/// in which distinct large tiles stand in for the walls.
Parsed withoutWalls(const Board& board)
{
    const auto isPadding = [&board](Cell first, int step) {
        return std::ranges::all_of(std::array{0, 1, 2, 3},
                                   [&](int index) { return board[first + index * step] == wall; });
    };
    std::vector<Tile> kept;
    Shape shape{0, 0};
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (!isPadding(cell - cell % 4, 1) && !isPadding(cell % 4, 4))
            kept.push_back(board[cell]);
    }
    for (int line = 0; line < 4; ++line)
        shape = {shape.rows + !isPadding(4 * line, 1), shape.columns + !isPadding(line, 4)};
    if (isPlayable(shape) && std::ranges::count(kept, wall) == 0) {
        Board smaller(shape);
        for (Cell cell = 0; cell < smaller.cellCount(); ++cell)
            smaller[cell] = kept[static_cast<std::size_t>(cell)];
        return smaller;
    }
    Board standIn = board;
    Cells walls;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (board[cell] == wall) {
            walls.push_back(cell);
            standIn[cell] = Tile();
        }
    }
    // From 16384 down, unless they would then come near the tiles in play.
    int exponent = std::max(wall.exponent() - 1,
                            standIn.highestTile().exponent() + 1 + static_cast<int>(walls.size()));
    for (const Cell cell : walls)
        standIn[cell] = Tile::fromExponent(std::min(exponent--, Tile::maxExponent));
    return PositionError{.code = PositionFault::Walls, .readings = {standIn}};
}

Parsed parseCode(std::string_view code)
{
    // A program drops the zeros at the start of a 64-bit board. With fewer digits it could be 3×4.
    constexpr std::size_t hexDigits = 16;
    const bool isHex = code.starts_with("0x") || code.starts_with("0X");
    code.remove_prefix(isHex ? 2 : 0);
    TableRow cells(isHex && code.size() > 12 ? hexDigits - std::min(hexDigits, code.size()) : 0,
                   "0");
    for (std::size_t index = 0; index < code.size(); ++index)
        cells.push_back(code.substr(index, 1));
    const std::optional<Shape> shape = shapeWithCellCount(cells.size());
    if (!shape || (isHex && cells.size() != hexDigits))
        return PositionError{.code = PositionFault::CodeLength,
                             .count = static_cast<int>(code.size())};
    const Parsed parsed = fill(*shape, cells, readExponent);
    const Board* board = std::get_if<Board>(&parsed);
    return board && hasWalls(*board) ? withoutWalls(*board) : parsed;
}

/// What follows `2048verse.com/p/`: perhaps a shape, and then a code.
Parsed parseLink(std::string_view path)
{
    path = path.substr(0, path.find_first_of("?# \t\n]"));
    path.remove_suffix(path.ends_with('/') ? 1 : 0);
    Parsed parsed = parseCode(path.substr(path.find_last_of("/-_") + 1));
    const std::optional<Shape> named =
        path.find('x') == 1 ? parseShape(path.substr(0, 3)) : std::nullopt;
    if (named && !named->isSquare() && !isPlayable(*named))
        return PositionError{.code = PositionFault::RowLength,
                             .row = 1,
                             .count = named->columns,
                             .expected = named->rows};
    return parsed;
}

Parsed parseTable(const Table& rows)
{
    if (rows.empty())
        return PositionError{.code = PositionFault::Blank};
    const TableRow& first = rows.front();
    const auto isInCode = [](char c) { return isDigit(c) || isLetter(c); };
    if (rows.size() == 1 && first.size() == 1 && std::ranges::all_of(first.front(), isInCode))
        return parseCode(first.front());
    if (const auto shape = shapeWithCellCount(first.size()); shape && rows.size() == 1)
        return fill(*shape, first, readValue);

    const int rowCount = static_cast<int>(rows.size());
    // Most of the rows decide, so that the one with the slip is named.
    const Shape oblong{rowCount, 4};
    const bool isOblong = 2 * std::ranges::count(rows, 4U, &TableRow::size) >= rowCount;
    const Shape shape = isOblong && isPlayable(oblong) ? oblong : Shape::square(rowCount);
    if (!isPlayable(shape))
        return PositionError{.code = PositionFault::RowCount, .count = rowCount};
    TableRow cells;
    int rowNumber = 0;
    for (const TableRow& row : rows) {
        ++rowNumber;
        if (std::ssize(row) != shape.columns) {
            return PositionError{.code = PositionFault::RowLength,
                                 .row = rowNumber,
                                 .count = static_cast<int>(row.size()),
                                 .expected = shape.columns};
        }
        cells.insert(cells.end(), row.begin(), row.end());
    }
    return fill(shape, cells, readValue);
}

bool bracketsPairUp(std::string_view text)
{
    int depth = 0;
    return std::ranges::all_of(
               text, [&depth](char c) { return (depth += (c == '[') - (c == ']')) >= 0; }) &&
           depth == 0;
}

/// The one board that the tables hold, or else the fault in the first.
Parsed parseTables(const std::vector<Table>& tables)
{
    Parsed chosen = parseTable(tables.front());
    for (const Table& table : std::span(tables).subspan(1)) {
        const Parsed parsed = parseTable(table);
        const Board* board = std::get_if<Board>(&parsed);
        const Board* earlier = std::get_if<Board>(&chosen);
        if (board && earlier && *board != *earlier)
            return PositionError{.code = PositionFault::Ambiguous, .readings = {*earlier, *board}};
        if (board)
            chosen = *board;
    }
    return chosen;
}

} // namespace

std::string formatPosition(const Board& board)
{
    std::string text;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (cell > 0)
            text += cell % board.columns() == 0 ? '/' : ',';
        text += std::to_string(board[cell].value());
    }
    return text;
}

std::variant<Board, PositionError> parsePosition(std::string_view text)
{
    // Saved files have thousands in the printed form.
    if (text.find_first_not_of("0123456789,/") == std::string_view::npos)
        return parseTable(listedTable(text));
    const std::string plain = plainText(text);
    constexpr std::string_view linkPath = "2048verse.com/p/";
    if (const std::size_t link = plain.find(linkPath); link != std::string::npos)
        return parseLink(std::string_view(plain).substr(link + linkPath.size()));
    if (!bracketsPairUp(plain))
        return PositionError{.code = PositionFault::UnmatchedBracket};
    return parseTables(tablesIn(plain));
}

} // namespace twenty48
