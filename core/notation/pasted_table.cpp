#include "core/notation/pasted_table.h"

#include "core/notation/text.h"

#include <algorithm>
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

/// A line of a table's frame. A row of dashes for empty cells is none.
bool isRule(std::string_view line)
{
    line = trimmed(line);
    return hasOnly(line, "+-=:|_ ") &&
           (hasAny(line, "+=:") || line.find("---") != std::string_view::npos ||
            (line.size() > 8 && hasOnly(line, "_")));
}

/// A title, a score or the names of columns. A row with a slip in it is none.
bool isCaption(std::string_view line)
{
    const TableRow words = wordsOf(line);
    const auto numbers = std::ranges::count_if(
        words, [](std::string_view word) { return isDigit(word.front()) || isMarkForEmpty(word); });
    if (words.empty() || hasAny(line, "[]/"))
        return false;
    if (hasAny(line, ":"))
        return numbers < 3;
    return numbers == 0 && (words.size() == 1 || words.front() != words.back());
}

/// Those that are not blank, without the captions above and below.
TextLines linesOf(std::string_view text)
{
    TextLines lines;
    while (!text.empty()) {
        if (const std::string_view line = takeUntil('\n', text); !hasOnly(line, " "))
            lines.push_back(line);
    }
    const auto isKept = [](std::string_view line) { return isRule(line) || !isCaption(line); };
    if (const auto first = std::ranges::find_if(lines, isKept); first != lines.end()) {
        lines.erase(lines.begin(), first);
        lines.erase(std::ranges::find_if(lines.rbegin(), lines.rend(), isKept).base(), lines.end());
    }
    return lines;
}

TableRow barredRow(std::string_view line, bool isFramed)
{
    line = trimmed(line);
    if (isFramed && line.size() >= 2 && line.starts_with('|') && line.ends_with('|'))
        line = line.substr(1, line.size() - 2);
    return hasAny(line, "|") || hasOnly(line, " ") ? fieldsOf(line, '|') : wordsOf(line);
}

/// A table drawn with bars, in a frame or as Markdown.
std::vector<Table> drawnTables(TextLines lines)
{
    const auto isDrawn = [](std::string_view line) {
        return isRule(line) || hasAny(line, "|") || hasOnly(line, "0123456789 .\t");
    };
    lines.erase(lines.begin(), std::ranges::find_if(lines, isDrawn));
    lines.erase(std::ranges::find_if(lines.rbegin(), lines.rend(), isDrawn).base(), lines.end());
    const bool isFramed = std::ranges::all_of(lines, [](std::string_view line) {
        return isRule(line) || (trimmed(line).starts_with('|') && trimmed(line).ends_with('|'));
    });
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
        TableRow row = barredRow(line, isFramed);
        const bool continuesRow = !std::exchange(startsRow, false) && isPadded;
        if (continuesRow && isBlankRow(table.back()))
            table.back() = std::move(row);
        else if (!continuesRow || !isBlankRow(row))
            table.push_back(std::move(row));
    }

    std::vector<Table> tables{table};
    const auto addWithout = [&](int row) {
        tables.push_back(table);
        tables.back().erase(tables.back().begin() + row);
    };
    // Markdown needs a header, blank or not, and its rule may be as short as a row of dashes.
    const auto isDash = [](std::string_view cell) { return hasOnly(cell, "-"); };
    if (lines.size() > 2 && !isRule(lines[0]) && isRule(lines[1]) && rules == 1 &&
        isBlankRow(table[0]))
        addWithout(0);
    if (rules == 0 && table.size() > 2 && std::ranges::all_of(table[1], isDash) &&
        std::ranges::count_if(
            table, [&](const TableRow& row) { return std::ranges::any_of(row, isDash); }) == 1)
        addWithout(1);
    return tables;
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
    const auto isBarred = [](std::string_view line) { return hasAny(line, "|") && !isRule(line); };
    std::vector<Table> tables =
        std::ranges::count_if(lines, isBarred) > 1 ? drawnTables(lines) : undrawnTables(lines);
    // A report, such as that of `show`, ends with its position on one line.
    if (lines.size() > 3 && hasAny(lines.back(), "/") &&
        !hasOnly(lines.front(), "0123456789 \t,/[].*-_"))
        tables.push_back(listedTable(lines.back()));
    return tables;
}

} // namespace twenty48
