#pragma once

#include "core/game/game.h"

namespace twenty48 {
class Session;
}

namespace twenty48::test {

enum class Aim : std::uint8_t { Survive, Lose };

/// A legal move for a game that is not over. It peeks at the seed, so a few moves of look-ahead
/// are enough to reach 2048 under every preset.
Direction chooseMove(const Game& game, Aim aim);

/// Makes that many of those moves, or fewer if the game stops.
void playOn(Session& session, int moves, Aim aim = Aim::Survive);

} // namespace twenty48::test
