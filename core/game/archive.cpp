#include "core/game/archive.h"

#include <set>

namespace twenty48 {

void Archive::update(const GameSummary& game)
{
    std::erase_if(games, [&game](const GameSummary& other) { return other.name == game.name; });
    games.insert(
        std::ranges::lower_bound(games, game.startedMs, std::greater(), &GameSummary::startedMs),
        game);
}

std::vector<GameSummary> Archive::everPlayed() const
{
    // A crash in the middle of deleting a game leaves it in both lists.
    std::set<std::string_view> seen;
    std::vector<GameSummary> all;
    const auto add = [&](const GameSummary& game) {
        if (game.counts() && seen.insert(game.name).second)
            all.push_back(game);
    };
    std::ranges::for_each(games, add);
    std::ranges::for_each(deleted.rbegin(), deleted.rend(), add);
    std::ranges::stable_sort(all, {}, &GameSummary::startedMs);
    return all;
}

Records Archive::records() const
{
    Records records;
    for (const GameSummary& game : everPlayed())
        records.add(game);
    return records;
}

} // namespace twenty48
