#include "core/game/daily_results.h"

#include <tuple>

namespace twenty48 {
namespace {

struct Attempt {
    const GameSummary* game = nullptr;
    bool isFinal = false;

    /// The lowest gives the day's result: the first that is final, or else the furthest.
    auto rank() const
    {
        return std::tuple(!isFinal, game->isAdopted, isFinal ? game->startedMs : 0,
                          -game->unassistedPeak.score, -game->moves);
    }
};

std::map<Day, Attempt> leadingAttempts(const Archive& archive)
{
    std::map<Day, Attempt> leading;
    const auto add = [&leading](const GameSummary& game, bool isGone) {
        // A retry is assisted from its start.
        if (!game.day || !game.counts() || game.unassistedPeak.tile.isEmpty())
            return;
        const Attempt attempt{&game, isGone || game.isAssisted() || game.isFinished()};
        Attempt& known = leading.try_emplace(*game.day, attempt).first->second;
        if (attempt.rank() < known.rank())
            known = attempt;
    };
    std::set<std::optional<std::uint64_t>> present;
    for (const GameSummary& game : archive.games) {
        add(game, false);
        if (game.day)
            present.insert(game.id);
    }
    for (const GameSummary& game : archive.deleted)
        add(game, !present.contains(game.id));
    return leading;
}

} // namespace

DailyResults::DailyResults(const Archive& archive)
{
    for (const DailyResult& result : archive.ledger.results()) {
        m_results.emplace(result.day, result);
        m_finalDays.insert(result.day);
    }
    for (const auto& [day, attempt] : leadingAttempts(archive)) {
        if (m_results.emplace(day, DailyResult::of(*attempt.game)).second && attempt.isFinal) {
            m_finalDays.insert(day);
            m_unrecorded.push_back(m_results.at(day));
        }
    }
    for (const GameSummary& game : archive.games) {
        if (!game.day || !game.counts())
            continue;
        GameSummary& known = m_attempts.try_emplace(*game.day, game).first->second;
        if (canImprove(*game.day) && !game.isAssisted() &&
            (known.isAssisted() || game.moves > known.moves))
            known = game;
    }
}

std::optional<DailyResult> DailyResults::resultOf(Day day) const
{
    const auto found = m_results.find(day);
    return found == m_results.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> DailyResults::openAttemptOf(Day day) const
{
    const auto found = m_attempts.find(day);
    if (found == m_attempts.end() || found->second.isOver())
        return std::nullopt;
    return found->second.name;
}

Medal DailyResults::medalOf(Day day) const
{
    return dailyGoal(day).medalOf(resultOf(day).value_or(DailyResult()).peak);
}

} // namespace twenty48
