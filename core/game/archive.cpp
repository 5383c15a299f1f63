#include "core/game/archive.h"

#include <set>
#include <span>
#include <tuple>

namespace twenty48 {
namespace {

struct Copy {
    const GameSummary* summary;
    bool isDeleted;
};

/// A deleted copy may have come back from a backup, under its name or another.
bool isSameCopy(const GameSummary& one, const GameSummary& other)
{
    return one.name == other.name ||
           (one.journalSize == other.journalSize && one.board == other.board);
}

/// The deleted copies come last.
GameSummary merged(std::span<const Copy> copies)
{
    GameSummary whole =
        *std::ranges::max(copies, {}, [](Copy copy) { return copy.summary->moves; }).summary;
    Peak playerPeak;
    RecordTimes times;
    Overlap trunk;
    Overlap branches;
    for (std::size_t index = 0; index < copies.size(); ++index) {
        const GameSummary& copy = *copies[index].summary;
        whole.unassistedPeak.raiseTo(copy.unassistedPeak);
        whole.assistedPeak.raiseTo(copy.assistedPeak);
        playerPeak.raiseTo(copy.playerPeak());
        times.improveBy(copy.recordTimes.value_or(RecordTimes()));
        whole.isWin = whole.isWin || copy.isWin;
        const Overlap shared = copy.overlap.value_or(Overlap{copy.moves, copy.playedMs});
        trunk = {std::max(trunk.moves, shared.moves), std::max(trunk.playedMs, shared.playedMs)};
        const auto isCounted = [&copy](Copy earlier) { return isSameCopy(copy, *earlier.summary); };
        // Between the copies on the disk, the overlaps are exact, however alike two of them look.
        if (!copies[index].isDeleted || std::ranges::none_of(copies.first(index), isCounted)) {
            branches.moves += copy.moves - shared.moves;
            branches.playedMs += copy.playedMs - shared.playedMs;
        }
    }
    whole.moves = trunk.moves + branches.moves;
    whole.playedMs = trunk.playedMs + branches.playedMs;
    whole.overlap.reset();
    whole.recordTimes = times;
    if (whole.isAssisted())
        whole.assistedPlayerPeak = playerPeak;
    return whole;
}

} // namespace

void Archive::update(const GameSummary& game)
{
    std::erase_if(games, [&game](const GameSummary& other) { return other.name == game.name; });
    games.insert(
        std::ranges::lower_bound(games, game.startedMs, std::greater(), &GameSummary::startedMs),
        game);
}

std::vector<GameSummary> Archive::everPlayed() const
{
    std::vector<GameSummary> all;
    forEachPlayed([&all](const GameSummary& game) { all.push_back(game); });
    return all;
}

void Archive::forEachPlayed(const std::function<void(const GameSummary&)>& visit) const
{
    std::set<std::string_view> namesWithoutId;
    std::vector<Copy> all;
    all.reserve(games.size() + deleted.size());
    const auto add = [&](const GameSummary& game, bool isDeleted) {
        if (game.counts() && (game.id || namesWithoutId.insert(game.name).second))
            all.push_back({&game, isDeleted});
    };
    for (const GameSummary& game : games)
        add(game, false);
    std::ranges::for_each(deleted.rbegin(), deleted.rend(),
                          [&add](const GameSummary& game) { add(game, true); });
    std::ranges::stable_sort(all, {}, [](Copy copy) {
        return std::tie(copy.summary->startedMs, copy.summary->id, copy.summary->day);
    });
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first + 1, all.end(), [first](Copy copy) {
            return !copy.summary->isSameGame(*first->summary);
        });
        if (end - first == 1)
            visit(*first->summary);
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

} // namespace twenty48
