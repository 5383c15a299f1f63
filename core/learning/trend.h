#pragma once

#include "core/learning/learning_log.h"

#include <span>

namespace twenty48 {

// Both take the oldest game first.

/// Mean accuracies.
struct Trend {
    int lately = 0;
    /// Of the earlier half of the games, if there are enough to halve.
    std::optional<int> earlier{};
};

/// There must be a game.
Trend trendOf(std::span<const ReviewedGame> games);

/// Up to two that more than one game had, unless there is only one. Each comes with its number of
/// games.
std::vector<HabitCount> commonestHabitsOf(std::span<const ReviewedGame> games);

} // namespace twenty48
