#include "core/coach/exact/forced_loss.h"

#include "core/coach/boards/bitboard.h"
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

    std::array<AnyBoard, 4> slides(Merging merging) const
    {
        std::array<AnyBoard, 4> slid;
        std::ranges::transform(allDirections, slid.begin(), [&](Direction direction) {
            return AnyBoard{slide(board, direction, {.merging = merging}).board};
        });
        return slid;
    }

    bool operator==(const AnyBoard&) const = default;
};

template <typename Packed, typename ChanceOn>
double meanOverSpawns(const SpawnOdds& spawns, const Packed& afterstate, const ChanceOn& chanceOn)
{
    double sum = 0;
    double weights = 0;
    spawns.forEach(afterstate, [&](const Packed& next, int weight, int) {
        sum += weight * chanceOn(next);
        weights += weight;
    });
    return weights > 0 ? sum / weights : 0;
}

struct EndingSearch {
    Rules rules;
    SpawnOdds spawns{rules};

    template <typename Packed> bool hasRoomFor(const Packed& afterstate, int furtherMoves) const
    {
        return std::popcount(afterstate.emptyCells()) > rules.spawnCount * (1 + furtherMoves);
    }

    template <typename Packed> double chanceAfter(const Packed& afterstate, int furtherMoves) const
    {
        return meanOverSpawns(spawns, afterstate, [&](const Packed& board) {
            const auto slides = board.slides(rules.merging);
            const auto isSafe = [&](const Packed& slid) {
                return slid != board && (furtherMoves == 0 || hasRoomFor(slid, furtherMoves - 1));
            };
            double least = std::ranges::any_of(slides, isSafe) ? 0 : 1;
            for (const Packed& slid : slides) {
                if (slid != board && least > 0)
                    least = std::min(least, chanceAfter(slid, furtherMoves - 1));
            }
            return least;
        });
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
    return meanOverSpawns(SpawnOdds(rules), AnyBoard{afterstate},
                          [&](const AnyBoard& next) { return chanceOn(next.board); });
}

double chanceOfEnding(const Board& afterstate, const Rules& rules, int furtherMoves)
{
    if (afterstate.emptyCount() > rules.spawnCount * (1 + furtherMoves))
        return 0;
    const EndingSearch search{rules};
    return Bitboard::holds(afterstate) ? search.chanceAfter(Bitboard(afterstate), furtherMoves)
                                       : search.chanceAfter(AnyBoard{afterstate}, furtherMoves);
}

} // namespace twenty48
