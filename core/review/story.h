#pragma once

#include "core/review/review.h"

namespace twenty48 {

// What a review comes down to. docs/review.md has the rules.

/// A family of reasons.
enum class Habit : std::uint8_t {
    LosesCorner,
    NeglectsRow,
    MissesMerges,
    ScattersTiles,
    CourtsDanger
};

inline constexpr std::size_t habitCount = static_cast<std::size_t>(Habit::CourtsDanger) + 1;

std::optional<Habit> habitBehind(ReasonCode reason);

struct HabitCount {
    Habit habit = Habit::LosesCorner;
    int count = 0;

    bool operator==(const HabitCount&) const = default;
};

/// The weightiest against a move of the game, if it is flagged.
std::optional<Reason> flaggedReason(const Review& review, const Game& game, int number);

/// The numbers of up to three flagged moves that decided the game, in the order of play.
std::vector<int> keyMomentsOf(const Review& review);

/// Up to two, the more harmful first, each with its number of moves.
std::vector<HabitCount> habitsOf(const Review& review);

} // namespace twenty48
