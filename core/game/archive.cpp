#include "core/game/archive.h"

#include "core/game/move_line.h"

#include <set>
#include <span>
#include <tuple>

namespace twenty48 {
namespace {

using Copies = std::span<const GameSummary* const>;

/// A deleted copy may have come back from a backup, under its name or another.
bool isSameCopy(const GameSummary& one, const GameSummary& other)
{
    return one.name == other.name ||
           (one.journalSize == other.journalSize && one.board == other.board);
}

/// The moves and the time of all copies, with what they share counted once.
Overlap extentOf(Copies copies)
{
    std::vector<const GameSummary*> withLines;
    Overlap trunk;
    Overlap branches;
    for (std::size_t index = 0; index < copies.size(); ++index) {
        const GameSummary& copy = *copies[index];
        if (!copy.copies->line.empty())
            withLines.push_back(&copy);
        const Overlap shared = copy.copies->overlap.value_or(Overlap{copy.moves, copy.playedMs});
        trunk = {std::max(trunk.moves, shared.moves),
                 std::max({trunk.playedMs, shared.playedMs, copy.copies->allCopiesMs})};
        const auto isCounted = [&copy](const GameSummary* earlier) {
            return isSameCopy(copy, *earlier);
        };
        if (std::ranges::none_of(copies.first(index), isCounted)) {
            branches.moves += copy.moves - shared.moves;
            branches.playedMs += copy.playedMs - shared.playedMs;
        }
    }
    return {std::max(trunk.moves, distinctMoves(withLines)) + branches.moves,
            trunk.playedMs + branches.playedMs};
}

/// The deleted copies come last.
GameSummary merged(Copies copies)
{
    GameSummary whole = *std::ranges::max(
        copies, {}, [](const GameSummary* copy) { return std::pair(copy->moves, copy->score); });
    Peak playerPeak;
    RecordTimes times;
    for (const GameSummary* each : copies) {
        const GameSummary& copy = *each;
        whole.unassistedPeak.raiseTo(copy.unassistedPeak);
        whole.assistedPeak.raiseTo(copy.assistedPeak);
        playerPeak.raiseTo(copy.playerPeak());
        times.improveBy(copy.recordTimes.value_or(RecordTimes()));
        whole.isWin = whole.isWin || copy.isWin;
    }
    whole.hasUndoneEnding =
        !whole.isOver() && std::ranges::any_of(copies, [&whole](const GameSummary* copy) {
            return copy->isFinished() && copy->peak().score == whole.peak().score;
        });
    const Overlap extent = extentOf(copies);
    whole.moves = extent.moves;
    whole.playedMs = extent.playedMs;
    whole.copies = {};
    whole.recordTimes = times;
    if (whole.isAssisted())
        whole.assistedPlayerPeak = playerPeak;
    return whole;
}

} // namespace

void Archive::settleOwners()
{
    std::multimap<std::optional<std::uint64_t>, SharedSummary*> unclaimed;
    for (auto* list : {&games, &deleted}) {
        for (SharedSummary& game : *list) {
            ledger.applyClaim(game);
            if (game->isImported && !ledger.claimOn(game->id.value_or(0)))
                unclaimed.emplace(game->id, &game);
        }
    }
    for (const auto* list : {&games, &deleted}) {
        for (const GameSummary& own : *list) {
            if (own.isImported)
                continue;
            for (auto [entry, end] = unclaimed.equal_range(own.id); entry != end; ++entry) {
                if (SharedSummary& copy = *entry->second; copy->isSameGame(own)) {
                    copy.set(&GameSummary::isImported, false);
                    copy.set(&GameSummary::isAdopted, true);
                }
            }
        }
    }
}

void Archive::forEachPlayed(const std::function<void(const GameSummary&)>& visit) const
{
    std::set<std::string_view> namesWithoutId;
    std::vector<const GameSummary*> all;
    all.reserve(games.size() + deleted.size());
    const auto add = [&](const GameSummary& game) {
        if (game.counts() && (game.id || namesWithoutId.insert(game.name).second))
            all.push_back(&game);
    };
    std::ranges::for_each(games, add);
    std::ranges::for_each(deleted.rbegin(), deleted.rend(), add);
    std::ranges::stable_sort(all, {}, [](const GameSummary* copy) {
        return std::tie(copy->startedMs, copy->id, copy->day);
    });
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first + 1, all.end(), [first](const GameSummary* copy) {
            return !copy->isSameGame(**first);
        });
        if (end - first == 1 && (*first)->copies->allCopiesMs == 0)
            visit(**first);
        else
            visit(merged({first, end}));
        first = end;
    }
}

Records Archive::records() const
{
    Records records;
    forEachPlayed([&records](const GameSummary& game) { records.add(game); });
    return records;
}

bool Archive::hasOwnCopyOf(const GameSummary& game) const
{
    const auto isOwnCopy = [&game](const GameSummary& copy) {
        return !copy.isImported && copy.isSameGame(game);
    };
    return std::ranges::any_of(games, isOwnCopy) || std::ranges::any_of(deleted, isOwnCopy);
}

int Archive::movesSeenOf(Seed seed, const Variant& variant) const
{
    int moves = 0;
    for (const auto* list : {&games, &deleted}) {
        for (const GameSummary& game : *list)
            moves = std::max(moves, game.movesSeenOf(seed, variant));
    }
    return moves;
}

} // namespace twenty48
