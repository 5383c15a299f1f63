#pragma once

#include "core/game/game.h"
#include "core/game/record_times.h"

namespace twenty48 {

/// When things happened in a game, in milliseconds of play. Its clock never goes back, not even for
/// an undo.
class Timeline {
public:
    Timeline(const Game& game, bool isImported);

    /// After each event, with the time since the one before.
    void advance(const Game& game, std::uint32_t elapsedMs);

    /// False for a replay that came with no times.
    bool isKnown() const { return m_isKnown; }
    std::int64_t playedMs() const { return m_playedMs; }
    /// Of a move up to the undo cursor, from 1; 0 is the start.
    std::int64_t timeOf(int move) const { return move > 0 ? m_moveTimes.at(move - 1) : 0; }
    /// From the smallest tile. There are none if the times are not known.
    std::vector<Split> splits() const { return m_isKnown ? m_splits : std::vector<Split>(); }
    /// Those of the splits that the player made, unassisted and at a human pace.
    const RecordTimes& recordTimes() const { return m_recordTimes; }

private:
    bool m_isImported;
    bool m_isKnown;
    std::int64_t m_playedMs = 0;
    std::vector<std::int64_t> m_moveTimes;
    Tile m_highest;
    std::vector<Split> m_splits;
    RecordTimes m_recordTimes;
};

} // namespace twenty48
