#include "core/learning/endgame_drill.h"

#include "core/notation/position.h"
#include "core/review/grade.h"

#include <utility>

namespace twenty48 {
namespace {

constexpr int wallCount = 8;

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

EndgameProblem EndgameStart::problem() const
{
    return problemOf(board(), wallCount);
}

double EndgameDrill::Step::chance() const
{
    return solution.chances[static_cast<std::size_t>(turn.move.direction)].value_or(0);
}

EndgameDrill::EndgameDrill(const Board& start, const Rules& rules, const EndgameProblem& problem,
                           const Solution& solution, Seed seed)
    : m_rules(rules), m_problem(problem), m_seed(seed), m_board(start), m_solution(solution)
{
}

EndgameDrill::Outcome EndgameDrill::outcome() const
{
    if (holdsTarget(m_board, m_problem))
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

int EndgameDrill::costliestMove() const
{
    const auto costOf = [](const Step& step) {
        const double best = step.solution.bestChance();
        return gradeOf(1 - step.chance() / best) > Grade::Good ? best - step.chance() : 0;
    };
    const auto costliest = std::ranges::max_element(m_steps, {}, costOf);
    return costliest == m_steps.end() || costOf(*costliest) == 0
               ? 0
               : static_cast<int>(costliest - m_steps.begin()) + 1;
}

std::optional<Turn> EndgameDrill::turnOf(Direction direction) const
{
    if (outcome() != Outcome::Open || !m_solution.chances[static_cast<std::size_t>(direction)])
        return std::nullopt;
    return dealTurn(m_board, direction, m_rules, m_seed, static_cast<int>(m_steps.size()) + 1);
}

bool EndgameDrill::makesTarget(const Turn& turn) const
{
    return holdsTarget(turn.slide.board, m_problem);
}

void EndgameDrill::play(const Turn& turn, const Solution& solution)
{
    m_steps.push_back({turn, std::exchange(m_solution, solution)});
    m_board = turn.after();
}

EndgameDrill::Step EndgameDrill::takeBack()
{
    const Step step = m_steps.back();
    m_steps.pop_back();
    m_board = step.turn.before;
    m_solution = step.solution;
    return step;
}

void EndgameDrill::restart(Seed seed)
{
    m_seed = seed;
    while (!m_steps.empty())
        takeBack();
}

} // namespace twenty48
