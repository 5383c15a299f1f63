#pragma once

#include "core/coach/search/advice.h"
#include "core/game/game.h"

#include <string_view>

namespace twenty48 {

/// The course's home is the bottom left corner of a 4×4 board, and its home row starts there.
inline constexpr Cell homeCell = 12;

/// A task of 10 to 30 moves, with new tiles as in a game.
struct Mission {
    enum class Goal : std::uint8_t {
        Last,     ///< Play all the moves.
        Make,     ///< Have `tile` in `cell`.
        LockRow,  ///< End `lockedMovesWanted` moves with a home row that cannot slide.
        OrderRow, ///< Fill the home row, from the largest tile to the smallest.
        MakeRoom  ///< Have `roomWanted` cells free.
    };
    static constexpr int lockedMovesWanted = 15;
    static constexpr int roomWanted = 6;

    /// Stands for it in the learning log.
    std::string_view name;
    std::string_view position;
    Goal goal = Goal::Last;
    int moves = 0;
    /// How many tiles of the home row, from the corner, must stay. One that leaves must be back
    /// after the next move. With 0, the largest tile may be in the corner or beside it.
    int guarded = 1;
    Tile tile{};
    Cell cell = homeCell;

    Board start() const;
};

/// One attempt at a mission.
class MissionRun {
public:
    enum class Outcome : std::uint8_t { Open, Done, OutOfMoves, Stuck, LeftHome };

    struct Departure {
        /// Of the move.
        int number = 0;
        Direction better = Direction::Left;
    };

    MissionRun(const Mission& mission, Seed seed);

    const Board& board() const { return m_board; }
    const std::vector<Turn>& turns() const { return m_turns; }
    int movesLeft() const { return m_mission.moves - static_cast<int>(m_turns.size()); }
    Outcome outcome() const;
    /// Whether the tiles that must stay are in their places.
    bool isGuarded() const { return isGuarded(m_board); }
    /// If the run was lost by a move that took such a tile away, when another would not have.
    std::optional<Departure> needlessDeparture() const;
    /// How many moves have ended with a home row that cannot slide.
    int lockedMoves() const;
    /// Whether the direction is open, and leaves the tiles that must stay in their places.
    bool guards(Direction direction) const;
    /// The coach's advice on the board, among the directions that serve the mission. The coach
    /// knows nothing of the task, and would sometimes leave home or put off the last merge.
    Advice narrow(Advice advice) const;

    /// Nothing if the run is over, or the direction is blocked.
    std::optional<Turn> play(Direction direction);
    /// There must be a turn.
    Turn takeBack();

private:
    bool isGuarded(const Board& board) const;
    bool meetsGoal() const;

    Mission m_mission;
    Seed m_seed;
    Board m_start;
    Board m_board;
    std::vector<Turn> m_turns;
};

} // namespace twenty48
