#include "core/learning/trend.h"

namespace twenty48 {
namespace {

int meanAccuracyOf(std::span<const ReviewedGame> games)
{
    int sum = 0;
    for (const ReviewedGame& game : games)
        sum += game.accuracy;
    const auto count = static_cast<int>(games.size());
    return (sum + count / 2) / count;
}

} // namespace

Trend trendOf(std::span<const ReviewedGame> games)
{
    constexpr std::size_t fewestToHalve = 4;
    if (games.size() < fewestToHalve)
        return {meanAccuracyOf(games)};
    const std::size_t half = games.size() / 2;
    return {meanAccuracyOf(games.subspan(half)), meanAccuracyOf(games.first(half))};
}

std::vector<HabitCount> commonestHabitsOf(std::span<const ReviewedGame> games)
{
    std::vector<HabitCount> habits;
    for (std::size_t index = 0; index < habitCount; ++index) {
        const auto habit = static_cast<Habit>(index);
        const auto count = std::ranges::count_if(games, [habit](const ReviewedGame& game) {
            return game.firstHabit == habit || game.secondHabit == habit;
        });
        if (count >= std::min<std::ptrdiff_t>(2, std::ssize(games)) && count > 0)
            habits.push_back({habit, static_cast<int>(count)});
    }
    std::ranges::stable_sort(habits, std::greater(), &HabitCount::count);
    habits.resize(std::min<std::size_t>(habits.size(), 2));
    return habits;
}

} // namespace twenty48
