#pragma once

#include "core/game/archive.h"

#include <map>

namespace twenty48 {

/// How the player has done in the daily challenges. A day is played once its game has a move.
class DailyResults {
public:
    explicit DailyResults(const Archive& archive = {});

    /// What the first attempt reached before any assistance.
    std::optional<Peak> resultOf(Day day) const;
    /// The board that the result was reached on, unless the attempt went on with assistance.
    std::optional<Board> boardOf(Day day) const;
    /// The name of the attempt to go on with, if there is one.
    std::optional<std::string> openAttemptOf(Day day) const;
    /// Whether more moves can still raise the day's result.
    bool canImprove(Day day) const;

    /// Days played in a row, up to today or, while today is still to play, up to yesterday.
    int streak(Day today) const;
    int longestStreak() const;
    /// On how many days the result met the goal.
    int goalsMet() const;

private:
    std::map<Day, Peak> m_results;
    std::map<Day, Board> m_boards;
    /// Each day's latest, unless its first is still going unassisted.
    std::map<Day, GameSummary> m_attempts;
};

} // namespace twenty48
