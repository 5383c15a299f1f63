#include "core/game/timeline.h"

#include <utility>

namespace twenty48 {
namespace {

/// A replay with no times in this many moves has none, even if the player goes on with it.
constexpr std::size_t movesThatShowTimes = 32;
/// On average. Only a program is faster.
constexpr std::int64_t quickestMoveMs = 10;

} // namespace

Timeline::Timeline(const Game& game, bool isImported)
    : m_isKnown(!isImported), m_highest(game.board().highestTile())
{
}

void Timeline::advance(const Game& game, Lap lap)
{
    m_playedMs += lap.ms;
    m_hasCappedLap = m_hasCappedLap || lap.isCapped;
    m_isKnown = m_isKnown || (lap.ms > 0 && game.moves().size() <= movesThatShowTimes);
    m_moveTimes.resize(static_cast<std::size_t>(game.moveCount()), m_playedMs);
    // The moves that a retry inherits took no time.
    if (game.ownMoveCount() == 0)
        m_splits.clear();

    const bool counts = !m_hasCappedLap && !game.isAssisted() &&
                        std::in_range<std::uint32_t>(m_playedMs) &&
                        m_playedMs >= quickestMoveMs * game.moveCount();
    for (const Tile highest = game.board().highestTile(); m_highest < highest;) {
        m_highest = Tile::fromExponent(m_highest.exponent() + 1);
        m_splits.push_back({m_highest, m_playedMs});
        const int index = m_highest.exponent() - RecordTimes::firstExponent;
        if (counts && index >= 0 && index < RecordTimes::count)
            m_recordTimes.times.at(index) = static_cast<std::uint32_t>(m_playedMs);
    }
}

} // namespace twenty48
