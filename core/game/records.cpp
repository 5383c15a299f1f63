#include "core/game/records.h"

#include <array>

namespace twenty48 {
namespace {

enum Record : std::uint8_t { OwnScore, OwnTile, AssistedScore, AssistedTile };
constexpr std::array allRecords{OwnScore, OwnTile, AssistedScore, AssistedTile};

Score markOf(const GameSummary& game, Record record)
{
    const Peak peak = record <= OwnTile ? game.unassistedPeak : game.assistedPeak;
    return record == OwnScore || record == AssistedScore ? peak.score : peak.tile.value();
}

/// Of equal marks, the one that was there first stands.
const GameSummary* holderOf(const std::vector<GameSummary>& games, const Variant& variant,
                            Record record)
{
    const GameSummary* holder = nullptr;
    for (const GameSummary& game : games) {
        if (game.variant() == variant &&
            markOf(game, record) > (holder ? markOf(*holder, record) : 0))
            holder = &game;
    }
    return holder;
}

} // namespace

void Bests::include(const GameSummary& game)
{
    if (game.isImported)
        return;
    unassisted.raiseTo(game.unassistedPeak);
    assisted.raiseTo(game.assistedPeak);
}

void Records::add(const GameSummary& game)
{
    const Bests before = bests(game.variant());
    Bests after = before;
    after.include(game);
    if (!game.counts() || after == before)
        return;

    m_holders.push_back(game);
    std::vector<GameSummary> kept;
    for (const GameSummary& candidate : m_holders) {
        const auto isHeld = [&](Record record) {
            return holderOf(m_holders, candidate.variant(), record) == &candidate;
        };
        if (std::ranges::any_of(allRecords, isHeld))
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

BrokenRecords Records::brokenBy(const GameSummary& game) const
{
    const auto breaks = [&](Record record) {
        const GameSummary* holder = holderOf(m_holders, game.variant(), record);
        if (!game.counts() || markOf(game, record) == 0)
            return false;
        return !holder || holder->isSameGame(game) ||
               markOf(game, record) > markOf(*holder, record);
    };
    if (breaks(OwnScore) || breaks(OwnTile) || !game.isAssisted())
        return {breaks(OwnScore), breaks(OwnTile), false};
    return {breaks(AssistedScore), breaks(AssistedTile), true};
}

} // namespace twenty48
