#pragma once

#include "app/gui/items/row.h"
#include "core/rules/board.h"

namespace twenty48 {

/// A board that is only looked at, such as a thumbnail.
struct BoardPicture {
    Q_GADGET
    QML_VALUE_TYPE(boardPicture)

public:
    TWENTY48_FIELD(int, columns)
    /// Row by row, with 0 for an empty cell.
    TWENTY48_FIELD(QList<int>, exponents)

    static BoardPicture of(const Board& board)
    {
        BoardPicture picture{.columns = board.columns()};
        for (Cell cell = 0; cell < board.cellCount(); ++cell)
            picture.exponents << board[cell].exponent();
        return picture;
    }
};

} // namespace twenty48
