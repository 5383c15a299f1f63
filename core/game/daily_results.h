#pragma once

#include "core/game/archive.h"

#include <map>
#include <set>

namespace twenty48 {

/// How the player has done in the daily challenges. A day is played once its game has a move.
class DailyResults {
public:
    explicit DailyResults(const Archive& archive = {});

    /// The final result, or else how far the furthest attempt has come.
    std::optional<DailyResult> resultOf(Day day) const;
    /// The name of the attempt to go on with, if there is one.
    std::optional<std::string> openAttemptOf(Day day) const;
    /// Whether more moves can still raise the day's result.
    bool canImprove(Day day) const { return !m_finalDays.contains(day); }
    /// The final results that the ledger does not have yet.
    const std::vector<DailyResult>& unrecorded() const { return m_unrecorded; }

    Medal medalOf(Day day) const;

private:
    std::map<Day, DailyResult> m_results;
    std::set<Day> m_finalDays;
    std::vector<DailyResult> m_unrecorded;
    /// Each day's latest, unless one can still raise the result.
    std::map<Day, GameSummary> m_attempts;
};

} // namespace twenty48
