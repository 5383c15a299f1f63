#include "core/game/daily.h"

#include <algorithm>
#include <limits>

namespace twenty48 {
namespace {

/// Far from any seed that a player would type.
constexpr Seed seedOfDayZero = 0x2048'da11'0000'0000;

} // namespace

GameSetup dailySetup(Day day)
{
    GameSetup setup = GameSetup::dealt(Variant(), seedOfDayZero + static_cast<Seed>(day));
    setup.origin = Origin::Daily;
    return setup;
}

DailyGoal dailyGoal(Day day)
{
    // Day 0 was a Thursday.
    const int weekday = (day + 3) % 7;
    if (weekday % 2 == 0)
        return {{.tile = Tile::fromExponent(8 + weekday / 2)}};
    // From a little past the previous day's tile to a little short of the next day's.
    const int hundreds = 30 << (weekday / 2);
    Random random(seedOfDayZero + static_cast<Seed>(day),
                  std::numeric_limits<std::uint32_t>::max());
    return {{.score = Score{100} * (hundreds + random.below(hundreds / 3)), .tile = {}}};
}

DailyGoal DailyGoal::forMedal(Medal medal) const
{
    const int halvings = static_cast<int>(Medal::Gold) - static_cast<int>(medal);
    return {{.score = (target.score >> halvings) / 100 * 100,
             .tile = Tile::fromExponent(std::max(0, target.tile.exponent() - halvings))}};
}

Medal DailyGoal::medalOf(Peak result) const
{
    return static_cast<Medal>(std::ranges::count_if(
        allMedals, [&](Medal medal) { return forMedal(medal).isMetBy(result); }));
}

std::optional<Day> dayDealtBy(Seed seed, const Variant& variant)
{
    const Seed day = seed - seedOfDayZero;
    return day <= lastDay && variant == Variant() ? std::optional(static_cast<Day>(day))
                                                  : std::nullopt;
}

std::optional<Day> dayOf(const GameSetup& setup)
{
    const std::optional<Day> day = dayDealtBy(setup.seed, setup.variant());
    const bool isAttempt = setup.origin == Origin::Daily || setup.origin == Origin::Retry;
    return day && isAttempt && setup.start == dailySetup(*day).start ? day : std::nullopt;
}

} // namespace twenty48
