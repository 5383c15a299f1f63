#include "core/coach/boards/bitboard.h"

namespace twenty48 {

Bitboard::RowTable::RowTable(Merging merging)
{
    const auto packedRow = [](const ByteBoard<size>& board, int row) {
        unsigned bits = 0;
        for (int column = 0; column < size; ++column)
            bits |= (board.exponents()[row * size + column] & 0xfU) << 4 * column;
        return static_cast<std::uint16_t>(bits);
    };
    // Four rows to a board.
    for (int first = 0; first < 65'536; first += size) {
        ByteBoard<size> board;
        for (Cell cell = 0; cell < size * size; ++cell)
            board = board.with(
                cell, Tile::fromExponent((first + cell / size) >> 4 * (cell % size) & 0xf));
        const auto slid = board.slides(merging);
        for (int row = 0; row < size; ++row)
            rows[first + row] = {packedRow(slid[0], row), packedRow(slid[1], row)};
    }
}

} // namespace twenty48
