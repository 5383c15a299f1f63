#include "core/coach/exact/forced_loss.h"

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
struct SurvivalSearch {
    Rules rules;
    SpawnOdds spawns{rules};
    /// When these run out, the board counts as survivable.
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

bool isForcedLoss(const Board& board, const Rules& rules)
{
    return !SurvivalSearch{rules}.canLast(board, 13);
}

double chanceAfterSpawns(const Board& afterstate, const Rules& rules,
                         const std::function<double(const Board&)>& chanceOn)
{
    double sum = 0;
    double weights = 0;
    SpawnOdds(rules).forEach(AnyBoard{afterstate}, [&](const AnyBoard& next, int weight, int) {
        sum += weight * chanceOn(next.board);
        weights += weight;
    });
    return weights > 0 ? sum / weights : 0;
}

double chanceOfEnding(const Board& afterstate, const Rules& rules, int furtherMoves)
{
    if (afterstate.emptyCount() > rules.spawnCount * (1 + furtherMoves))
        return 0;
    return chanceAfterSpawns(afterstate, rules, [&](const Board& board) {
        if (furtherMoves == 0)
            return canMove(board) ? 0.0 : 1.0;
        double least = 1;
        for (const Direction direction : allDirections) {
            if (const Slide slid = slide(board, direction, rules); slid.moved && least > 0)
                least = std::min(least, chanceOfEnding(slid.board, rules, furtherMoves - 1));
        }
        return least;
    });
}

} // namespace twenty48
