#include "core/game/records.h"

#include <array>

namespace twenty48 {
namespace {

enum Record : std::uint8_t {
    OwnScore,
    OwnTile,
    AssistedScore,
    AssistedTile,
    PlayerScore,
    PlayerTile
};
constexpr std::array allRecords{OwnScore,     OwnTile,     AssistedScore,
                                AssistedTile, PlayerScore, PlayerTile};

Score markOf(const GameSummary& game, Record record)
{
    const Peak peak = record <= OwnTile        ? game.unassistedPeak
                      : record <= AssistedTile ? game.assistedPeak
                                               : game.playerPeak();
    const bool isScore = record == OwnScore || record == AssistedScore || record == PlayerScore;
    return isScore ? peak.score : peak.tile.value();
}

/// The index of a tile in RecordTimes.
struct TimeRecord {
    int index;
};

/// The shorter the time, the higher.
Score markOf(const GameSummary& game, TimeRecord record)
{
    const std::uint32_t time = game.recordTimes ? game.recordTimes->times.at(record.index) : 0;
    return time > 0 ? (Score{1} << 32) - time : 0;
}

template <typename Test> bool anyRecord(Test test)
{
    for (int index = 0; index < RecordTimes::count; ++index) {
        if (test(TimeRecord{index}))
            return true;
    }
    return std::ranges::any_of(allRecords, test);
}

/// Of equal marks, the one that was there first stands.
const GameSummary* holderOf(const Summaries& games, const Variant& variant, auto record,
                            const GameSummary* apartFrom = nullptr)
{
    const GameSummary* holder = nullptr;
    for (const GameSummary& game : games) {
        if (game.variant() == variant && !(apartFrom && game.isSameGame(*apartFrom)) &&
            markOf(game, record) > (holder ? markOf(*holder, record) : 0))
            holder = &game;
    }
    return holder;
}

bool beatsHolder(const Summaries& holders, const GameSummary& game, auto record,
                 const GameSummary* apartFrom = nullptr)
{
    if (!game.counts() || markOf(game, record) == 0)
        return false;
    const GameSummary* holder = holderOf(holders, game.variant(), record, apartFrom);
    return markOf(game, record) > (holder ? markOf(*holder, record) : 0);
}

/// The holder of a time, if `game` is another game. The second-best time is kept too, because that
/// is what the holder races against when it is resumed.
const GameSummary* rivalOf(const Summaries& holders, const GameSummary& game, auto record)
{
    if (!std::is_same_v<decltype(record), TimeRecord> || markOf(game, record) == 0)
        return nullptr;
    const GameSummary* holder = holderOf(holders, game.variant(), record);
    return holder && !holder->isSameGame(game) ? holder : nullptr;
}

bool isAhead(const Summaries& holders, const GameSummary& game, Record record)
{
    const GameSummary* holder = holderOf(holders, game.variant(), record);
    return beatsHolder(holders, game, record) ||
           (holder && holder->isSameGame(game) && game.counts() && markOf(game, record) > 0);
}

} // namespace

void Bests::include(const GameSummary& game)
{
    if (game.isImported)
        return;
    unassisted.raiseTo(game.unassistedPeak);
    assisted.raiseTo(game.assistedPeak);
}

bool Records::isRaisedBy(const GameSummary& game) const
{
    return anyRecord([&](auto record) {
        return beatsHolder(m_holders, game, record, rivalOf(m_holders, game, record));
    });
}

void Records::add(const GameSummary& game)
{
    if (!isRaisedBy(game))
        return;

    m_holders.emplace_back(game).set(&GameSummary::copies, {});
    Summaries kept;
    for (const SharedSummary& candidate : m_holders) {
        const auto isHeld = [&](auto record) {
            return holderOf(m_holders, candidate->variant(), record,
                            rivalOf(m_holders, candidate, record)) == &*candidate;
        };
        if (anyRecord(isHeld))
            kept.push_back(candidate);
    }
    m_holders = std::move(kept);
}

Bests Records::bests(const Variant& variant) const
{
    Bests result;
    for (const GameSummary& game : m_holders) {
        if (game.variant() == variant)
            result.include(game);
    }
    return result;
}

Peak Records::playerBest(const Variant& variant) const
{
    Peak best;
    for (const GameSummary& game : m_holders) {
        if (game.variant() == variant)
            best.raiseTo(game.playerPeak());
    }
    return best;
}

RecordTimes Records::bestTimes(const Variant& variant, const GameSummary* apartFrom) const
{
    RecordTimes best;
    for (const GameSummary& game : m_holders) {
        if (game.variant() == variant && !(apartFrom && game.isSameGame(*apartFrom)))
            best.improveBy(game.recordTimes.value_or(RecordTimes()));
    }
    return best;
}

BrokenRecords Records::brokenBy(const GameSummary& game) const
{
    return {isAhead(m_holders, game, PlayerScore), isAhead(m_holders, game, PlayerTile)};
}

} // namespace twenty48
