#pragma once

#include "core/coach/coach.h"
#include "core/rules/random.h"

namespace twenty48 {

/// The coach plays no game past this move: on a large board it would never lose.
inline constexpr int coachMoveLimit = 1'000'000;

struct PlayedGame {
    Board board;
    Score score = 0;
    int moves = 0;
};

/// Has the coach play the game that `seed` deals, by the same rules as a player, until it is over,
/// reaches coachMoveLimit, or `goesOn` returns false. That is called before each move.
PlayedGame selfPlay(Coach& coach, const Variant& variant, Seed seed, Budget budget,
                    const std::function<bool(const PlayedGame&)>& goesOn);

} // namespace twenty48
