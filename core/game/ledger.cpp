#include "core/game/ledger.h"

#include <limits>
#include <tuple>

namespace twenty48 {

DailyResult DailyResult::of(const GameSummary& attempt)
{
    const bool showsResult = attempt.score == attempt.unassistedPeak.score && !attempt.isAssisted();
    return {.day = attempt.day.value_or(0),
            .id = attempt.id.value_or(0),
            .peak = attempt.unassistedPeak,
            .board = showsResult ? std::optional(attempt.board) : std::nullopt};
}

void Ledger::add(const LedgerEntry& entry)
{
    if (const auto* claim = std::get_if<Claim>(&entry)) {
        Claim& known = m_claims.try_emplace(claim->id, *claim).first->second;
        if (std::tie(claim->atMs, claim->isOwn) > std::tie(known.atMs, known.isOwn))
            known = *claim;
    } else if (const auto* result = std::get_if<DailyResult>(&entry)) {
        m_results.emplace(result->day, *result);
    } else if (const auto* sighting = std::get_if<Sighting>(&entry)) {
        m_sightings.emplace(sighting->seed, *sighting);
    }
}

std::optional<Claim> Ledger::claimOn(std::uint64_t id) const
{
    const auto found = m_claims.find(id);
    return found == m_claims.end() ? std::nullopt : std::optional(found->second);
}

void Ledger::applyClaim(SharedSummary& game) const
{
    if (const std::optional<Claim> claim = game->id ? claimOn(*game->id) : std::nullopt)
        game.set(&GameSummary::isImported, !claim->isOwn);
}

std::optional<DailyResult> Ledger::resultOf(Day day) const
{
    const auto rank = [](const DailyResult& result) {
        return std::tuple(result.atMs, -result.peak.score, result.id);
    };
    std::optional<DailyResult> first;
    for (auto [entry, end] = m_results.equal_range(day); entry != end; ++entry) {
        const std::optional<Claim> claim = claimOn(entry->second.id);
        if ((!claim || claim->isOwn) && (!first || rank(entry->second) < rank(*first)))
            first = entry->second;
    }
    return first;
}

std::vector<DailyResult> Ledger::results() const
{
    std::vector<DailyResult> all;
    for (auto entry = m_results.begin(); entry != m_results.end();
         entry = m_results.upper_bound(entry->first)) {
        if (const std::optional<DailyResult> result = resultOf(entry->first))
            all.push_back(*result);
    }
    return all;
}

std::vector<LedgerEntry> Ledger::entriesForAdvice(const Summaries& games,
                                                  const Board& advised) const
{
    std::vector<LedgerEntry> entries;
    for (const GameSummary& game : games) {
        if (game.board != advised || game.isAssisted() || game.isOver() || !game.seed)
            continue;
        const Sighting sighting{game.seed.value_or(0), advised.shape(), game.rules,
                                game.furthestMove + 1};
        if (movesSeenOf(sighting.seed, game.variant()) <= game.furthestMove)
            entries.emplace_back(sighting);
    }
    return entries;
}

int Ledger::movesSeenOf(Seed seed, const Variant& variant) const
{
    if (const std::optional<Day> day = dayDealtBy(seed, variant); day && resultOf(*day))
        return std::numeric_limits<int>::max();
    int moves = 0;
    for (auto [entry, end] = m_sightings.equal_range(seed); entry != end; ++entry) {
        if (Variant{entry->second.shape, entry->second.rules} == variant)
            moves = std::max(moves, entry->second.moves);
    }
    return moves;
}

} // namespace twenty48
