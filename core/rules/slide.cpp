#include "core/rules/slide.h"

#include <utility>

namespace twenty48 {
namespace {

/// A row or column, walked from the edge that the tiles move toward.
struct Line {
    Cell first;
    int step;
    int length;

    Cell operator[](int place) const { return first + place * step; }
};

Line lineOf(int index, Direction direction, Shape shape)
{
    const auto [rows, columns] = shape;
    switch (direction) {
    case Direction::Left:
        return {index * columns, 1, columns};
    case Direction::Right:
        return {index * columns + columns - 1, -1, columns};
    case Direction::Up:
        return {index, columns, rows};
    case Direction::Down:
        break;
    }
    return {(rows - 1) * columns + index, -columns, rows};
}

/// Goes on merging a line's newest tile, in `last`, into those before it. Only that pair can be
/// equal, so this is the same as searching again from the edge. Returns where the tile ends.
Cell continueChain(Line line, Cell last, Slide& result)
{
    Board& after = result.board;
    for (; last != line.first && after[last - line.step].mergesWith(after[last]);
         last -= line.step) {
        const Tile merged = std::exchange(after[last], Tile()).doubled();
        after[last - line.step] = merged;
        result.points += merged.value();
        for (int place = 0; place < line.length; ++place) {
            std::uint8_t& destination = result.destinations[static_cast<std::size_t>(line[place])];
            if (std::cmp_equal(destination, last))
                destination = static_cast<std::uint8_t>(last - line.step);
        }
    }
    return last;
}

/// Stacks the tiles against the edge one by one.
void slideLine(const Board& before, Line line, Merging merging, Slide& result)
{
    Board& after = result.board;
    const Cell end = line[line.length];
    Cell free = line.first;
    // The last stacked tile, if it may still merge.
    Tile open;
    for (Cell from = line.first; from != end; from += line.step) {
        Tile tile = before[from];
        if (tile.isEmpty())
            continue;
        const bool merges = tile.mergesWith(open);
        if (merges) {
            free -= line.step;
            tile = tile.doubled();
            result.points += tile.value();
        }
        after[free] = tile;
        result.destinations[static_cast<std::size_t>(from)] = static_cast<std::uint8_t>(free);
        open = merges ? Tile() : tile;
        if (merges && merging == Merging::Chain) {
            free = continueChain(line, free, result);
            open = after[free];
        }
        free += line.step;
    }
}

} // namespace

Slide slide(const Board& board, Direction direction, const Rules& rules)
{
    Slide result{.board = Board(board.shape())};
    const bool isSideways = direction == Direction::Left || direction == Direction::Right;
    for (int index = 0; index < (isSideways ? board.rows() : board.columns()); ++index)
        slideLine(board, lineOf(index, direction, board.shape()), rules.merging, result);
    result.moved = result.board != board;
    if (rules.scoring == Scoring::Tiles)
        result.points = 0;
    return result;
}

bool canMove(const Board& board)
{
    const auto allowsMove = [](Tile a, Tile b) {
        return a.isEmpty() != b.isEmpty() || a.mergesWith(b);
    };
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Cell cell = board.cellAt(row, column);
            if ((column > 0 && allowsMove(board[cell - 1], board[cell])) ||
                (row > 0 && allowsMove(board[cell - board.columns()], board[cell])))
                return true;
        }
    }
    return false;
}

} // namespace twenty48
