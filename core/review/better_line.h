#pragma once

#include "core/game/game.h"

namespace twenty48 {

/// How many moves of a game are shown beside the same number of a better line.
inline constexpr int lineLength = 8;

/// A move of a line that parts from a game. So that the two can be compared, it gets the tiles of
/// the game's own move of that number, if there is room for them. It never gets the tiles that the
/// game's seed has in store.
inline Turn turnBeside(const Game& game, int number, const Board& board, Direction direction)
{
    const GameSetup& setup = game.setup();
    Turn turn = dealTurn(board, direction, setup.rules, ~setup.seed, number);
    if (number <= game.moveCount()) {
        const Spawns& dealt = game.moves()[static_cast<std::size_t>(number - 1)].spawns;
        if (areLegal(dealt, turn.slide.board, setup.rules))
            turn.move.spawns = dealt;
    }
    return turn;
}

} // namespace twenty48
