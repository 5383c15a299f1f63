#pragma once

#include "core/game/game.h"

namespace twenty48 {

/// A date on the player's own calendar, in days since 1 January 1970.
using Day = int;

/// 31 December 9999.
inline constexpr Day lastDay = 2'932'896;

/// The challenge of a day from 0 to lastDay. Frozen: every release must deal the same one.
GameSetup dailySetup(Day day);

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

inline constexpr std::array allMedals{Medal::Bronze, Medal::Silver, Medal::Gold};

/// What to aim for in a day's challenge: a tile, or else a score.
struct DailyGoal {
    Peak target;

    bool isMetBy(Peak result) const
    {
        return result.score >= target.score && !(result.tile < target.tile);
    }

    /// This goal is for gold. Silver takes half of it, and bronze a quarter.
    DailyGoal forMedal(Medal medal) const;
    Medal medalOf(Peak result) const;
};

/// The goals grow harder from Monday to Sunday. Frozen, like the challenges.
DailyGoal dailyGoal(Day day);

/// The day whose challenge is dealt by this seed, on this board and under these rules.
std::optional<Day> dayDealtBy(Seed seed, const Variant& variant);

/// The day whose challenge this is, as a first attempt or a retry.
std::optional<Day> dayOf(const GameSetup& setup);

} // namespace twenty48
