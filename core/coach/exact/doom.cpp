#include "core/coach/exact/doom.h"

#include "core/coach/search/spawn_odds.h"
#include "core/rules/slide.h"

namespace twenty48 {
namespace {

/// A board of any size, as SpawnOdds takes it.
struct AnyBoard {
    Board board;

    std::uint64_t emptyCells() const
    {
        std::uint64_t empty = 0;
        for (Cell cell = 0; cell < board.cellCount(); ++cell)
            empty |= std::uint64_t{board[cell].isEmpty()} << cell;
        return empty;
    }

    AnyBoard with(Cell cell, Tile tile) const
    {
        AnyBoard next = *this;
        next.board[cell] = tile;
        return next;
    }
};

/// Looks for one line of play that lasts. Nearly always, the first that it tries does.
struct LineFinder {
    Rules rules;
    SpawnOdds spawns{rules};
    /// When these run out, it gives the board the benefit of the doubt.
    int triesLeft = 5000;

    bool canLast(const Board& board, int moves)
    {
        if (board.emptyCount() > 3 * rules.spawnCount || moves == 0 || --triesLeft < 0)
            return true;
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            const Slide slid = slide(board, direction, rules);
            bool lasts = false;
            if (slid.moved) {
                spawns.forEach(AnyBoard{slid.board}, [&](const AnyBoard& next, int, int) {
                    lasts = lasts || canLast(next.board, moves - 1);
                });
            }
            return lasts;
        });
    }
};

} // namespace

bool isDoomed(const Board& board, const Rules& rules)
{
    return !LineFinder{rules}.canLast(board, 13);
}

double chanceOfEnding(const Board& afterstate, const Rules& rules)
{
    if (afterstate.emptyCount() > rules.spawnCount)
        return 0;
    double ending = 0;
    double all = 0;
    SpawnOdds(rules).forEach(AnyBoard{afterstate}, [&](const AnyBoard& next, int weight, int) {
        ending += canMove(next.board) ? 0 : weight;
        all += weight;
    });
    return ending / all;
}

} // namespace twenty48
