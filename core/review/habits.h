#pragma once

#include "core/review/review.h"

namespace twenty48 {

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

/// Up to two, the more harmful first, each with its number of moves.
std::vector<HabitCount> habitsOf(const Review& review);

} // namespace twenty48
