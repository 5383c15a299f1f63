#pragma once

#include <string_view>
#include <vector>

namespace twenty48 {

// Splits text as people paste it into rows of cells. It knows nothing of tiles or of boards.

using TableRow = std::vector<std::string_view>;
using Table = std::vector<TableRow>;

/// Such as `.`, `__` or `null`.
bool isMarkForEmpty(std::string_view word);

/// Lists, and rows that end in `/` or a new line. Blanks only separate; a cell between two commas
/// is missing, and so empty. The brackets must pair up.
Table listedTable(std::string_view plain);

/// Each way in which the result of plainText() can be meant, the likeliest first. There is at least
/// one. A cell that was left blank on purpose is `0`.
std::vector<Table> tablesIn(std::string_view plain);

} // namespace twenty48
