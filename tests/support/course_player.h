#pragma once

#include "core/learning/mission.h"

#include <bitset>
#include <functional>

namespace twenty48::test {

/// What the course teaches, in its order.
enum class Idea : std::uint8_t { Corner, FullRow, OrderedRow, Chain, Retake, Room, Up, Turn };

/// A simulated player who likes to join tiles, looks one new tile ahead, and follows some of the
/// course's ideas. It uses no network.
class CoursePlayer {
public:
    /// It knows that idea and all before it.
    explicit CoursePlayer(Idea latest = Idea::Turn);
    CoursePlayer without(Idea idea) const;

    /// There must be a move.
    Direction choose(const Board& board) const;

private:
    bool knows(Idea idea) const { return m_ideas.test(static_cast<std::size_t>(idea)); }
    /// The best of the moves that it would consider, by the value of the board that each leaves.
    template <typename ValueOf>
    std::pair<double, Direction> bestOn(const Board& board, ValueOf valueOf) const;
    double liking(const Board& board, bool mindsHome) const;

    std::bitset<8> m_ideas;
};

/// A student who has come as far as the mission at that place in allMissions(), and the same
/// student without the mission's idea.
std::pair<CoursePlayer, CoursePlayer> studentsOf(int mission);

/// The share of runs that succeed, from that seed on.
double successOf(const Mission& mission, Seed firstSeed, int runs,
                 const std::function<Direction(const MissionRun&)>& choose);

} // namespace twenty48::test
