#include "core/game/statistics.h"

namespace twenty48 {

void Totals::include(const GameSummary& game)
{
    ++games;
    wins += game.isWin ? 1 : 0;
    moves += game.moves;
    playedMs += game.playedMs;
}

void Results::include(const GameSummary& game)
{
    ++bestTiles[game.peak().tile];
    scores.push_back({game.startedMs, game.peak().score});
    wins += game.isWin ? 1 : 0;
}

Statistics Statistics::of(const Archive& archive)
{
    Statistics result;
    archive.forEachPlayed([&result](const GameSummary& game) {
        result.totals.include(game);
        auto entry =
            std::ranges::find(result.variants, game.variant(), &VariantStatistics::variant);
        if (entry == result.variants.end())
            entry = result.variants.insert(entry, {.variant = game.variant()});
        entry->totals.include(game);
        entry->bests.include(game);
        for (Tile tile = entry->playerBest.tile; tile < game.playerPeak().tile;
             tile = tile.doubled())
            entry->firstMadeMs[tile.doubled()] = game.startedMs;
        entry->playerBest.raiseTo(game.playerPeak());
        entry->bestTimes.improveBy(game.recordTimes.value_or(RecordTimes()));
        (game.isAssisted() ? entry->assisted : entry->unassisted).include(game);
        if ((game.isFinished() || game.isWin) && !game.isPractice())
            entry->playedOut.include(game);
    });
    std::ranges::stable_sort(result.variants, std::greater(),
                             [](const VariantStatistics& entry) { return entry.totals.games; });
    return result;
}

} // namespace twenty48
