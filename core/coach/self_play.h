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
    bool hasMadeGoal = false;
};

struct SelfPlayPlan {
    Variant variant;
    Budget budget{};
    /// In place of the tiles that the seed would deal.
    std::optional<Board> start{};
    /// A game ends when a move makes this tile. None does if it is empty.
    Tile goal{};
};

/// Has the coach play the game that `seed` deals, by the same rules as a player, until it is over,
/// makes its goal, reaches coachMoveLimit, or `goesOn` returns false. That is called before each
/// move.
PlayedGame selfPlay(Coach& coach, const SelfPlayPlan& plan, Seed seed,
                    const std::function<bool(const PlayedGame&)>& goesOn);

} // namespace twenty48
