#include "core/game/daily.h"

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

std::optional<Day> dayOf(const GameSetup& setup)
{
    const Seed day = setup.seed - seedOfDayZero;
    if (day > lastDay || (setup.origin != Origin::Daily && setup.origin != Origin::Retry))
        return std::nullopt;
    GameSetup expected = dailySetup(static_cast<Day>(day));
    expected.origin = setup.origin;
    return setup == expected ? std::optional(static_cast<Day>(day)) : std::nullopt;
}

} // namespace twenty48
