#include "core/learning/endgame_drill.h"

#include "core/notation/position.h"

namespace twenty48 {
namespace {

constexpr int wallCount = 8;
constexpr int tableBits = 21;

bool holdsTarget(const Board& board, const EndgameProblem& problem)
{
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (!problem.isWall(cell) && board[cell] == problem.target)
            return true;
    }
    return false;
}

} // namespace

Board EndgameStart::board() const
{
    return std::get<Board>(parsePosition(position));
}

Tile EndgameStart::target() const
{
    return problemOf(board(), wallCount).target;
}

double EndgameDrill::Step::chance() const
{
    return solution.chances[static_cast<std::size_t>(turn.move.direction)].value_or(0);
}

EndgameDrill::EndgameDrill(const EndgameStart& start, Seed seed, const std::atomic<bool>* stop)
    : m_start(start.board()), m_seed(seed), m_solver({}, problemOf(m_start, wallCount), tableBits)
{
    moveTo(m_start, stop);
}

EndgameDrill::Outcome EndgameDrill::outcome() const
{
    if (holdsTarget(m_board, m_solver.problem()))
        return m_steps.back().chance() > 0 ? Outcome::Made : Outcome::Failed;
    return m_solution.bestChance() > 0 ? Outcome::Open : Outcome::Failed;
}

double EndgameDrill::accuracy() const
{
    double kept = 1;
    for (const Step& step : m_steps)
        kept *= step.chance() / step.solution.bestChance();
    return kept;
}

bool EndgameDrill::play(Direction direction)
{
    if (outcome() != Outcome::Open || !m_solution.chances[static_cast<std::size_t>(direction)])
        return false;
    const Turn turn =
        dealTurn(m_board, direction, {}, m_seed, static_cast<int>(m_steps.size()) + 1);
    m_steps.push_back({turn, m_solution});
    moveTo(turn.after());
    return true;
}

EndgameDrill::Step EndgameDrill::takeBack()
{
    const Step step = m_steps.back();
    m_steps.pop_back();
    moveTo(step.turn.before);
    return step;
}

void EndgameDrill::restart(Seed seed)
{
    m_seed = seed;
    m_steps.clear();
    moveTo(m_start);
}

void EndgameDrill::moveTo(const Board& board, const std::atomic<bool>* stop)
{
    m_board = board;
    m_solution = {m_solver.problem().target, {}};
    if (!holdsTarget(board, m_solver.problem()))
        m_solution.chances = m_solver.solve(board, stop).value_or(m_solution.chances);
}

} // namespace twenty48
