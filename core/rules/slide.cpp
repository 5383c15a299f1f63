#include "core/rules/slide.h"

namespace twenty48 {
namespace {

/// A row or column, walked from the edge that the tiles move toward.
struct Line {
    Cell first;
    int step;

    Cell operator[](int place) const { return first + place * step; }
};

Line lineOf(int index, Direction direction, int size)
{
    switch (direction) {
    case Direction::Left:
        return {index * size, 1};
    case Direction::Right:
        return {index * size + size - 1, -1};
    case Direction::Up:
        return {index, size};
    case Direction::Down:
        break;
    }
    return {(size - 1) * size + index, -size};
}

/// Stacks the tiles against the edge one by one. Only the newest pair can be equal, so merging
/// it is the same as searching again from the edge.
void slideLine(const Board& before, Line line, Merging merging, Slide& result)
{
    Board& after = result.board;
    int stacked = 0;
    int firstMergeable = 0;
    for (int place = 0; place < before.size(); ++place) {
        Tile tile = before[line[place]];
        if (tile.isEmpty())
            continue;
        int landing = stacked;
        while (landing > firstMergeable && after[line[landing - 1]].mergesWith(tile)) {
            --landing;
            after[line[landing]] = Tile();
            tile = tile.doubled();
            result.points += tile.value();
            if (merging == Merging::Once)
                firstMergeable = landing + 1;
        }
        after[line[landing]] = tile;
        const auto target = static_cast<std::uint8_t>(line[landing]);
        result.destinations[static_cast<std::size_t>(line[place])] = target;

        // Tiles swallowed by a chain travel on to where it ended.
        for (int earlier = 0; landing + 1 < stacked && earlier < place; ++earlier) {
            const Cell from = line[earlier];
            if (!before[from].isEmpty() && after[result.destination(from)].isEmpty())
                result.destinations[static_cast<std::size_t>(from)] = target;
        }
        stacked = landing + 1;
    }
}

} // namespace

Slide slide(const Board& board, Direction direction, const Rules& rules)
{
    Slide result{.board = Board(board.size())};
    for (int index = 0; index < board.size(); ++index)
        slideLine(board, lineOf(index, direction, board.size()), rules.merging, result);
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
    const int size = board.size();
    for (int line = 0; line < size; ++line) {
        for (int place = 1; place < size; ++place) {
            if (allowsMove(board[board.cellAt(line, place - 1)],
                           board[board.cellAt(line, place)]) ||
                allowsMove(board[board.cellAt(place - 1, line)], board[board.cellAt(place, line)]))
                return true;
        }
    }
    return false;
}

} // namespace twenty48
