#pragma once

#include "core/review/habits.h"

namespace twenty48::test {

enum class Strategy : std::uint8_t {
    Random,
    Swirl,      ///< Round the four directions.
    DownLeft,   ///< Down if it can, else left, else right.
    MostPoints, ///< The move that scores most.
    Tidiest,    ///< The move that leaves the board with the best heuristic value.
    Course      ///< The lessons of the first four chapters, with no look-ahead.
};

// Both play 4×4 classic until they lose, or reach `mostMoves`.

Game simulatedGame(Strategy strategy, Seed seed, int mostMoves = 10'000);

/// The coach's play, but for the habit.
Game gameWithHabit(Habit habit, Seed seed, int mostMoves);

/// On all cores.
Review reviewOf(const Game& game);

} // namespace twenty48::test
