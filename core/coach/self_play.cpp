#include "core/coach/self_play.h"

#include "core/rules/slide.h"
#include "core/rules/spawn.h"

namespace twenty48 {

PlayedGame selfPlay(Coach& coach, const Variant& variant, Seed seed, Budget budget,
                    const std::function<bool(const PlayedGame&)>& goesOn)
{
    // Not through Game, which would keep every move for undo.
    PlayedGame game{.board = dealStart(variant, seed)};
    while (game.moves < coachMoveLimit && goesOn(game)) {
        const std::optional<Direction> best = coach.advise(game.board, budget).best;
        if (!best)
            break;
        const Slide slid = slide(game.board, *best, variant.rules);
        game.board = slid.board;
        game.score += slid.points;
        dealSpawns(slid.board, variant.rules, seed, ++game.moves).placeOn(game.board);
    }
    if (variant.rules.scoring == Scoring::Tiles)
        game.score = game.board.tileSum();
    return game;
}

} // namespace twenty48
