#include "core/notation/pasted_table.h"

#include "core/notation/text.h"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

namespace twenty48 {
namespace {

using TextLines = std::vector<std::string_view>;

/// Told from a written 0 by its address.
constexpr std::string_view blankCell = "0";

bool hasAny(std::string_view text, std::string_view characters)
{
    return text.find_first_of(characters) != std::string_view::npos;
}

bool hasOnly(std::string_view text, std::string_view characters)
{
    return text.find_first_not_of(characters) == std::string_view::npos;
}

bool isBlankCell(std::string_view cell)
{
    return cell.data() == blankCell.data();
}

bool isBlankRow(const TableRow& row)
{
    return std::ranges::all_of(row, isBlankCell);
}

bool isWrittenEmpty(std::string_view cell)
{
    return !isBlankCell(cell) && (cell == "0" || isMarkForEmpty(cell));
}

bool anyCell(const Table& table, bool (*isSought)(std::string_view))
{
    return std::ranges::any_of(
        table, [isSought](const TableRow& row) { return std::ranges::any_of(row, isSought); });
}

TableRow wordsOf(std::string_view line)
{
    TableRow words;
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t,|"));
        if (!word.empty())
            words.push_back(word);
        line.remove_prefix(std::min(word.size() + 1, line.size()));
    }
    return words;
}

/// What stands between the delimiters, blank or not.
TableRow fieldsOf(std::string_view line, char delimiter)
{
    TableRow fields;
    for (auto left = std::ranges::count(line, delimiter); left >= 0; --left) {
        const std::string_view field = trimmed(takeUntil(delimiter, line));
        fields.push_back(field.empty() ? blankCell : field);
    }
    return fields;
}

bool isCellWord(std::string_view word)
{
    const std::size_t digit = word.find_first_not_of("_*");
    return isMarkForEmpty(word) || (isDigit(word[digit]) && hasOnly(word, "0123456789.kK_*"));
}

/// Dashes or underscores, one run to a column: a rule, or else a row of empty cells.
bool isDashRow(std::string_view line)
{
    return hasOnly(line, "-_| \t") && wordsOf(line).size() >= 3;
}

/// A line of a table's frame, which cannot be a row.
bool isRule(std::string_view line)
{
    line = trimmed(line);
    const bool hasCorner = line.starts_with(".-") || line.starts_with("._") || hasAny(line, "/\\");
    return !isDashRow(line) && hasOnly(line, "+-=:|_ /\\.") &&
           (hasAny(line, "+=:") ||
            ((hasCorner || !hasAny(line, ".")) && (line.find("---") != std::string_view::npos ||
                                                   line.find("___") != std::string_view::npos)));
}

/// A title, a score or the names of columns: it has a word, and too few cells to be a row.
bool isCaption(std::string_view line)
{
    const TableRow words = wordsOf(line);
    const auto cells = std::ranges::count_if(words, isCellWord);
    if (words.empty() || hasAny(line, "[]/") || isRule(line) || cells >= 3)
        return false;
    if (cells == 0)
        return words.size() == 1 || words.front() != words.back();
    return hasAny(line, ":") || std::ranges::any_of(words, [](std::string_view word) {
               return !isCellWord(word) && word.size() >= 3 && !isDigit(word.back());
           });
}

bool hasCells(std::string_view line)
{
    return !isRule(line) && !isCaption(line) && !wordsOf(line).empty();
}

/// Those that are not blank, without the captions above and below and whatever frames those.
TextLines linesOf(std::string_view text)
{
    TextLines lines;
    while (!text.empty()) {
        if (const std::string_view line = takeUntil('\n', text); !hasOnly(line, " "))
            lines.push_back(line);
    }
    const auto rows = std::ranges::count_if(lines, hasCells);
    // Without a row that has slips in it, a 4×4 board would pass for 3×4.
    const auto isDropped = [rows](std::string_view line) {
        const TableRow words = wordsOf(line);
        return isCaption(line) &&
               (rows > 3 || words.size() != 4 || hasAny(line, ":") || !isCellWord(words[0]) ||
                !std::ranges::any_of(words, isCellWord));
    };
    for (int end = 0; end < 2 && rows > 0; ++end) {
        const auto firstRow = std::make_reverse_iterator(std::ranges::find_if(lines, hasCells));
        lines.erase(lines.begin(), std::find_if(firstRow, lines.rend(), isDropped).base());
        std::ranges::reverse(lines);
    }
    const auto areRules = [](std::string_view one, std::string_view other) {
        return isRule(one) && isRule(other);
    };
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile libstdc++'s subrange.
    lines.erase(std::unique(lines.begin(), lines.end(), areRules), lines.end());
    return lines;
}

/// Which of a barred row's outermost fields are margins, and not cells.
struct Margins {
    bool left = false;
    bool right = false;
};

TableRow barredRow(std::string_view line, Margins margins)
{
    line = trimmed(line);
    line.remove_prefix(margins.left ? 1 : 0);
    line.remove_suffix(margins.right && !line.empty() ? 1 : 0);
    return hasAny(line, "|") || hasOnly(line, " ") ? fieldsOf(line, '|') : wordsOf(line);
}

Table drawnTable(const TextLines& lines, Margins margins)
{
    // With a rule between each two rows, a tall row is padded with blank lines.
    const auto rules = std::ranges::count_if(lines, isRule);
    const bool isPadded = rules > 3 || (rules == 3 && isRule(lines[lines.size() / 2]));
    Table table;
    bool startsRow = true;
    for (const std::string_view line : lines) {
        if (isRule(line)) {
            startsRow = true;
            continue;
        }
        TableRow row = barredRow(line, margins);
        const bool continuesRow = !std::exchange(startsRow, false) && isPadded;
        if (continuesRow && isBlankRow(table.back()))
            table.back() = std::move(row);
        else if (!continuesRow || !isBlankRow(row))
            table.push_back(std::move(row));
    }
    return table;
}

/// A table drawn with bars, in a frame or as Markdown.
std::vector<Table> drawnTables(TextLines lines)
{
    const auto isDrawn = [](std::string_view line) {
        return isRule(line) || hasAny(line, "|") || hasOnly(line, "0123456789 .\t");
    };
    lines.erase(lines.begin(), std::ranges::find_if(lines, isDrawn));
    lines.erase(std::ranges::find_if(lines.rbegin(), lines.rend(), isDrawn).base(), lines.end());
    const auto inEveryRow = [&lines](const auto& holds) {
        return std::ranges::all_of(
            lines, [&](std::string_view line) { return isRule(line) || holds(line); });
    };
    const auto startsWithBar = [](std::string_view line) { return trimmed(line).starts_with('|'); };
    // Blanks after the last bar are a cell if they are as wide as the one before.
    const auto endsWithBar = [](std::string_view line) {
        const std::size_t bar = line.rfind('|');
        return trimmed(line).ends_with('|') &&
               (bar + 1 == line.size() || line.size() - bar != bar - line.rfind('|', bar - 1));
    };
    const auto hasWideIndent = [](std::string_view line) {
        const std::size_t bar = line.find('|');
        return bar > 0 && line.find('|', bar + 1) == 2 * bar + 1;
    };
    const Margins margins{inEveryRow(startsWithBar), inEveryRow(endsWithBar)};
    std::vector<Table> tables{drawnTable(lines, margins)};
    // A bar on one side only may part a blank column from the rest, and an indent may be one.
    const bool hasBlanks = !anyCell(tables[0], isWrittenEmpty);
    if (hasBlanks && margins.left != margins.right)
        tables.push_back(drawnTable(lines, {}));
    else if (hasBlanks && margins.left && inEveryRow(hasWideIndent))
        tables.push_back(drawnTable(lines, {.right = true}));
    // Markdown needs a header, blank or not.
    if (lines.size() > 2 && std::ranges::count_if(lines, isRule) == 1 && isRule(lines[1]) &&
        isBlankRow(tables[0][0]))
        tables.emplace_back(tables[0].begin() + 1, tables[0].end());
    return tables;
}

/// The ways to take the lines of dashes: as rows, as rules, or either if nothing settles it. Those
/// with long dashes are mostly rules, and those with short ones mostly rows, so each kind is taken
/// apart.
std::vector<TextLines> readingsOfDashes(const TextLines& lines, bool areLong)
{
    const auto isOfKind = [areLong](std::string_view line) {
        return isDashRow(line) && wordsOf(line).front().starts_with("---") == areLong;
    };
    const auto dashRow = std::ranges::find_if(lines, isOfKind);
    if (dashRow == lines.end())
        return {lines};
    TextLines asRules = lines;
    std::ranges::replace_if(asRules, isOfKind, "+");
    TableRow emptyCells;
    for (const std::string_view line : asRules)
        std::ranges::copy_if(isRule(line) ? TableRow() : wordsOf(line),
                             std::back_inserter(emptyCells), isWrittenEmpty);
    const TableRow dashes = wordsOf(*dashRow);
    const bool isUsedAsCell = std::ranges::count(emptyCells, dashes.front()) > 0;
    const bool isBarred = hasAny(*dashRow, "|");
    const bool isUnderHeader = isBarred && dashRow - lines.begin() == 1;
    if (std::ranges::count_if(lines, std::not_fn(isRule)) > std::ssize(dashes) &&
        (isBarred || !isUsedAsCell))
        return {asRules};
    if (isUsedAsCell || !(areLong || isUnderHeader))
        return {lines};
    if (areLong && (!emptyCells.empty() || isBarred || std::ranges::count_if(lines, isOfKind) > 1))
        return {asRules};
    return {lines, asRules};
}

/// gnome-2048 saves the numbers of rows and columns, then the rows, and then the score.
Table gnomeTable(const TextLines& lines)
{
    Table table;
    std::ranges::transform(lines, std::back_inserter(table), wordsOf);
    if (table.size() < 4 || table[0].size() != 2 || table.back().size() != 1 ||
        table[0][0] != std::to_string(table.size() - 2) ||
        table[0][1] != std::to_string(table[1].size()))
        return {};
    return {table.begin() + 1, table.end() - 1};
}

/// As a spreadsheet copies or saves it, with blanks for empty cells. Empty if it is no such thing.
Table sheetTable(const TextLines& lines, char delimiter)
{
    Table table;
    for (const std::string_view line : lines)
        table.push_back(fieldsOf(line, delimiter));
    const std::size_t width = std::ranges::max(table, {}, &TableRow::size).size();
    // Blanks at the end of a line get trimmed, but in the first so do those at its start.
    const bool mayBeTrimmed = table.front().size() == width && !anyCell(table, isWrittenEmpty) &&
                              (delimiter == '\t' || std::ranges::any_of(table, isBlankRow));
    if (!anyCell(table, isBlankCell))
        return {};
    for (TableRow& row : table) {
        if (row.size() < width && !mayBeTrimmed)
            return {};
        row.resize(width, blankCell);
    }
    return table;
}

std::vector<Table> undrawnTables(TextLines lines)
{
    std::erase_if(lines, isRule);
    if (lines.empty())
        return {Table()};
    const std::string_view text(&lines.front().front(), &lines.back().back() + 1);
    const bool isList = hasAny(text, "[]/");
    Table listed;
    if (isList) {
        listed = listedTable(text);
    } else {
        for (const std::string_view line : lines)
            std::ranges::move(listedTable(line), std::back_inserter(listed));
    }
    const char delimiter = hasAny(text, "\t") ? '\t' : ',';
    const Table sheet = isList || lines.size() < 2 ? Table() : sheetTable(lines, delimiter);
    if (sheet.empty())
        return {listed};

    const bool hasBlankRow = std::ranges::any_of(sheet, isBlankRow);
    const bool writesEmptyCells = anyCell(sheet, isWrittenEmpty);
    // A blank row is a row of the board, unless the board is square without it.
    if (hasBlankRow && !writesEmptyCells &&
        std::cmp_not_equal(std::ssize(sheet) - std::ranges::count_if(sheet, isBlankRow),
                           sheet.front().size()))
        return {sheet};
    // Whoever writes out empty cells, or spaces after commas, means nothing by a blank at the edge.
    const bool isTyped = writesEmptyCells || text.find(", ") != std::string_view::npos;
    const auto isWhole = [&listed](const TableRow& row) {
        return row.size() == listed.size() && std::ranges::count(row, std::string_view()) == 0;
    };
    if (isTyped && !hasBlankRow && std::ranges::all_of(listed, isWhole))
        return {listed};
    return {listed, sheet};
}

} // namespace

bool isMarkForEmpty(std::string_view word)
{
    return (!word.empty() && hasOnly(word, ".*-_")) || word == "null" || word == "None";
}

Table listedTable(std::string_view plain)
{
    Table rows;
    TableRow row;
    int depth = 0;
    bool afterComma = false;
    const auto endRow = [&] {
        if (!row.empty())
            rows.push_back(std::exchange(row, {}));
        afterComma = false;
    };
    while (!plain.empty()) {
        if (const auto word = plain.substr(0, plain.find_first_of(" \t,/|\n[]")); !word.empty()) {
            row.push_back(word);
            afterComma = false;
            plain.remove_prefix(word.size());
            continue;
        }
        const char separator = plain.front();
        plain.remove_prefix(1);
        depth += (separator == '[') - (separator == ']');
        if (separator == ',') {
            if (afterComma)
                row.emplace_back();
            afterComma = !row.empty();
        } else if (separator == '\n' ? depth < 2 : hasAny("]/|", {&separator, 1})) {
            // Deeper in, a new line is only a pretty-printer wrapping a row.
            endRow();
        }
    }
    endRow();
    return rows;
}

std::vector<Table> tablesIn(std::string_view plain)
{
    const TextLines lines = linesOf(plain);
    if (Table saved = gnomeTable(lines); !saved.empty())
        return {std::move(saved)};
    const auto isBarred = [](std::string_view line) { return hasAny(line, "|") && !isRule(line); };
    std::vector<Table> tables;
    for (const TextLines& withRules : readingsOfDashes(lines, true)) {
        for (const TextLines& reading : readingsOfDashes(withRules, false)) {
            const bool isDrawn = std::ranges::count_if(reading, isBarred) > 1;
            std::ranges::move(isDrawn ? drawnTables(reading) : undrawnTables(reading),
                              std::back_inserter(tables));
        }
    }
    // A report, such as that of `show`, ends with its position on one line.
    const auto hasSlash = [](std::string_view line) { return hasAny(line, "/"); };
    if (lines.size() > 3 && std::ranges::find_if(lines, hasSlash) == lines.end() - 1)
        tables.push_back(listedTable(lines.back()));
    return tables;
}

} // namespace twenty48
