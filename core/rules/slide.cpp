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
    // Gathered without a branch on emptiness, which no processor can predict.
    std::array<Cell, Board::maxSize + 1> sources{};
    std::size_t count = 0;
    for (int place = 0; place < before.size(); ++place) {
        sources[count] = line[place];
        count += before[line[place]].isEmpty() ? 0 : 1;
    }

    std::array<Tile, Board::maxSize> stack{};
    // For each stacked tile, the first of the sources that went into it.
    std::array<std::size_t, Board::maxSize> firstSource{};
    std::size_t top = 0;
    std::size_t firstMergeable = 0;
    for (std::size_t source = 0; source < count; ++source, ++top) {
        Tile tile = before[sources[source]];
        firstSource[top] = source;
        while (top > firstMergeable && stack[top - 1].mergesWith(tile)) {
            --top;
            tile = tile.doubled();
            result.points += tile.value();
            if (merging == Merging::Once)
                firstMergeable = top + 1;
        }
        stack[top] = tile;
        const Cell target = line[static_cast<int>(top)];
        result.moved |= target != sources[source];
        for (std::size_t part = firstSource[top]; part <= source; ++part)
            result.destinations[static_cast<std::size_t>(sources[part])] =
                static_cast<std::uint8_t>(target);
    }
    for (std::size_t place = 0; place < top; ++place)
        result.board[line[static_cast<int>(place)]] = stack[place];
}

} // namespace

Slide slide(const Board& board, Direction direction, const Rules& rules)
{
    Slide result{.board = Board(board.size())};
    for (int index = 0; index < board.size(); ++index)
        slideLine(board, lineOf(index, direction, board.size()), rules.merging, result);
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
