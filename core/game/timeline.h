#pragma once

#include "core/game/game.h"
#include "core/game/record_times.h"

namespace twenty48 {

/// The time played between two events.
struct Lap {
    /// Most laps are a plain number of milliseconds.
    Lap(std::uint32_t milliseconds = 0, bool capped = false) : ms(milliseconds), isCapped(capped) {}

    std::uint32_t ms;
    /// Whether it took longer than was counted.
    bool isCapped;
};

/// When things happened in a game, in milliseconds of play. Its clock never goes back, not even for
/// an undo.
class Timeline {
public:
    Timeline(const Game& game, bool isImported);

    /// After each event, with the time since the one before.
    void advance(const Game& game, Lap lap);

    /// False for a replay that came with no times.
    bool isKnown() const { return m_isKnown; }
    bool hasCappedLap() const { return m_hasCappedLap; }
    std::int64_t playedMs() const { return m_playedMs; }
    /// Of a move up to the undo cursor, from 1; 0 is the start.
    std::int64_t timeOf(int move) const { return move > 0 ? m_moveTimes.at(move - 1) : 0; }
    /// From the smallest tile. There are none if the times are not known.
    std::vector<Split> splits() const { return m_isKnown ? m_splits : std::vector<Split>(); }
    /// Those of the splits that were made unassisted, at a human pace, and before any capped lap.
    const RecordTimes& recordTimes() const { return m_recordTimes; }

private:
    bool m_isKnown;
    bool m_hasCappedLap = false;
    std::int64_t m_playedMs = 0;
    std::vector<std::int64_t> m_moveTimes;
    Tile m_highest;
    std::vector<Split> m_splits;
    RecordTimes m_recordTimes;
};

} // namespace twenty48
