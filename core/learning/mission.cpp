#include "core/learning/mission.h"

#include "core/notation/position.h"
#include "core/review/reasons/arrangement.h"

namespace twenty48 {

Board Mission::start() const
{
    return std::get<Board>(parsePosition(position));
}

MissionRun::MissionRun(const Mission& mission, Seed seed)
    : m_mission(mission), m_seed(seed), m_start(mission.start()), m_board(m_start)
{
}

MissionRun::Outcome MissionRun::outcome() const
{
    if (!canMove(m_board))
        return Outcome::Stuck;
    if (!isGuarded(m_board))
        return movesLeft() == 0 || !isGuarded(m_turns.back().before) ? Outcome::LeftHome
                                                                     : Outcome::Open;
    if (meetsGoal())
        return Outcome::Done;
    return movesLeft() == 0 ? Outcome::OutOfMoves : Outcome::Open;
}

std::optional<MissionRun::Departure> MissionRun::needlessDeparture() const
{
    if (outcome() != Outcome::LeftHome)
        return std::nullopt;
    MissionRun earlier = *this;
    while (!earlier.isGuarded())
        earlier.takeBack();
    for (const Direction direction : allDirections) {
        if (earlier.guards(direction))
            return Departure{static_cast<int>(earlier.turns().size()) + 1, direction};
    }
    return std::nullopt;
}

int MissionRun::lockedMoves() const
{
    return static_cast<int>(std::ranges::count_if(m_turns, [](const Turn& turn) {
        return isLocked(turn.after(), {homeCell, homeCell + 1, homeCell + 2, homeCell + 3});
    }));
}

bool MissionRun::guards(Direction direction) const
{
    const Slide slid = slide(m_board, direction, {});
    return slid.moved && isGuarded(slid.board);
}

Advice MissionRun::narrow(Advice advice) const
{
    const auto keepOnly = [&advice](auto isWanted) {
        Values wanted = advice.values;
        for (const Direction direction : allDirections) {
            // Not removed, or the hint would call the move forced.
            if (advice.valueOf(direction) && !isWanted(direction))
                wanted.at(static_cast<std::size_t>(direction)) = 0;
        }
        if (advice.best && !isWanted(*advice.best) && std::ranges::max(wanted) > 0) {
            advice.values = wanted;
            advice.best = bestOf(wanted);
        }
    };
    keepOnly([this](Direction direction) { return guards(direction); });
    keepOnly([this](Direction direction) {
        return m_mission.goal == Mission::Goal::Make && guards(direction) &&
               !(slide(m_board, direction, {}).board[m_mission.cell] < m_mission.tile);
    });
    return advice;
}

bool MissionRun::isGuarded(const Board& board) const
{
    if (m_mission.guarded == 0)
        return std::max(board[homeCell], board[homeCell + 1]) == board.highestTile();
    // By running sums, so that tiles may grow and join toward the corner.
    int surplus = 0;
    for (Cell cell = homeCell; cell < homeCell + m_mission.guarded && surplus >= 0; ++cell)
        surplus += board[cell].value() - m_start[cell].value();
    return surplus >= 0;
}

std::optional<Turn> MissionRun::play(Direction direction)
{
    if (outcome() != Outcome::Open || !slide(m_board, direction, {}).moved)
        return std::nullopt;
    m_turns.push_back(
        dealTurn(m_board, direction, {}, m_seed, static_cast<int>(m_turns.size()) + 1));
    m_board = m_turns.back().after();
    return m_turns.back();
}

Turn MissionRun::takeBack()
{
    const Turn turn = m_turns.back();
    m_turns.pop_back();
    m_board = turn.before;
    return turn;
}

bool MissionRun::meetsGoal() const
{
    switch (m_mission.goal) {
    case Mission::Goal::Last:
        return movesLeft() == 0;
    case Mission::Goal::Make:
        return !(m_board[m_mission.cell] < m_mission.tile);
    case Mission::Goal::LockRow:
        return lockedMoves() >= Mission::lockedMovesWanted;
    case Mission::Goal::MakeRoom:
        return m_board.emptyCount() >= Mission::roomWanted;
    case Mission::Goal::OrderRow:
        break;
    }
    for (Cell cell = homeCell + 1; cell < m_board.cellCount(); ++cell) {
        if (m_board[cell].isEmpty() || m_board[cell - 1] < m_board[cell])
            return false;
    }
    return true;
}

} // namespace twenty48
