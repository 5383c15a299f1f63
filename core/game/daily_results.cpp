#include "core/game/daily_results.h"

namespace twenty48 {

DailyResults::DailyResults(const Archive& archive)
{
    archive.forEachPlayed([this](const GameSummary& game) {
        // A retry is assisted from its start.
        if (!game.day || game.unassistedPeak.tile.isEmpty())
            return;
        const bool isFirst = m_results.emplace(*game.day, game.unassistedPeak).second;
        if (isFirst && game.score == game.unassistedPeak.score && !game.isAssisted())
            m_boards.emplace(*game.day, game.board);
    });
    for (const GameSummary& game : archive.games) {
        if (!game.day || !game.counts())
            continue;
        m_attempts.emplace(*game.day, game);
        if (!game.isAssisted() && !game.isOver())
            m_attempts[*game.day] = game;
    }
}

std::optional<Peak> DailyResults::resultOf(Day day) const
{
    const auto found = m_results.find(day);
    return found == m_results.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Board> DailyResults::boardOf(Day day) const
{
    const auto found = m_boards.find(day);
    return found == m_boards.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> DailyResults::openAttemptOf(Day day) const
{
    const auto found = m_attempts.find(day);
    if (found == m_attempts.end() || found->second.isOver())
        return std::nullopt;
    return found->second.name;
}

bool DailyResults::canImprove(Day day) const
{
    return !resultOf(day) || (openAttemptOf(day) && !m_attempts.at(day).isAssisted());
}

int DailyResults::streak(Day today) const
{
    int length = 0;
    for (Day day = m_results.contains(today) ? today : today - 1; m_results.contains(day); --day)
        ++length;
    return length;
}

int DailyResults::longestStreak() const
{
    int longest = 0;
    int length = 0;
    for (const auto& [day, result] : m_results) {
        length = m_results.contains(day - 1) ? length + 1 : 1;
        longest = std::max(longest, length);
    }
    return longest;
}

int DailyResults::goalsMet() const
{
    return static_cast<int>(std::ranges::count_if(
        m_results, [](const auto& entry) { return dailyGoal(entry.first).isMetBy(entry.second); }));
}

} // namespace twenty48
