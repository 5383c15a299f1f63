#include "core/coach/self_play.h"

#include "core/rules/slide.h"
#include "core/rules/spawn.h"

namespace twenty48 {
namespace {

/// A chain of merges may pass through the tile.
bool makes(Tile tile, const Board& before, const Slide& slid)
{
    for (Cell cell = 0; cell < before.cellCount(); ++cell) {
        if (!before[cell].isEmpty() && before[cell] < tile &&
            !(slid.board[slid.destination(cell)] < tile))
            return true;
    }
    return false;
}

} // namespace

PlayedGame selfPlay(Coach& coach, const SelfPlayPlan& plan, Seed seed,
                    const std::function<bool(const PlayedGame&)>& goesOn)
{
    // Not through Game, which would keep every move for undo.
    const Variant& variant = plan.variant;
    PlayedGame game{.board = plan.start.value_or(dealStart(variant, seed))};
    while (!game.hasMadeGoal && game.moves < coachMoveLimit && goesOn(game)) {
        const std::optional<Direction> best = coach.advise(game.board, plan.budget).best;
        if (!best)
            break;
        const Slide slid = slide(game.board, *best, variant.rules);
        game.hasMadeGoal = !plan.goal.isEmpty() && makes(plan.goal, game.board, slid);
        game.board = slid.board;
        game.score += slid.points;
        dealSpawns(slid.board, variant.rules, seed, ++game.moves).placeOn(game.board);
    }
    if (variant.rules.scoring == Scoring::Tiles)
        game.score = game.board.tileSum();
    return game;
}

} // namespace twenty48
