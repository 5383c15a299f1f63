#pragma once

#include "core/rules/board.h"

#include <string>
#include <string_view>
#include <variant>

namespace twenty48 {

struct PositionError {
    enum class Code : std::uint8_t {
        Blank,
        UnmatchedBracket,
        CodeLength,  ///< `count` characters, which is no board's number of cells.
        RowCount,    ///< `count` rows, which is no board's size.
        RowLength,   ///< `row` has `count` cells, not `expected`.
        MissingCell, ///< Two separators with nothing between them, at `row` and `column`.
        NotANumber,  ///< `text` at `row` and `column`; so too the next two.
        NotPowerOfTwo,
        TooLarge,
        Ambiguous, ///< It could be either of `readings`.
        Walls ///< An endgame table's code. `readings` has it with distinct tiles for its walls.
    };

    Code code = Code::Blank;
    int row = 0;    ///< From 1.
    int column = 0; ///< From 1.
    int count = 0;
    int expected = 0;
    std::string text{};
    std::vector<Board> readings{};
};

/// Rows from the top: `2,0,2,4/0,0,0,0/0,0,0,0/0,0,0,2`.
std::string formatPosition(const Board& board);

/// Reads UTF-8 text in any of the forms listed in docs/command-line.md.
std::variant<Board, PositionError> parsePosition(std::string_view text);

} // namespace twenty48
