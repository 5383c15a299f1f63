#include "core/coach/exact/endgame.h"

#include <numeric>
#include <span>

namespace twenty48 {
namespace {

constexpr int smallestTarget = 64;
constexpr int largestTarget = 1024;

struct EndgameKind {
    int wallCount;
    /// How much the free cells may lack of the target, if the states are to fit in the table.
    int maxShortfall;
};

constexpr std::array kinds{EndgameKind{8, 256}, EndgameKind{7, 128}};

bool isQuick(const EndgameProblem& problem)
{
    return std::popcount(problem.walls) == kinds.front().wallCount;
}

auto largestFirst(const Board& board)
{
    std::array<Cell, std::size_t{Bitboard::size} * Bitboard::size> cells{};
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::sort(cells, [&](Cell left, Cell right) { return board[right] < board[left]; });
    return cells;
}

} // namespace

template class ExhaustiveExpectimax<Bitboard>;

EndgameProblem problemOf(const Board& board, int wallCount)
{
    const auto cells = largestFirst(board);
    const Cell smallestWall = cells.at(wallCount - 1);
    EndgameProblem problem{.target = board[smallestWall]};
    for (const Cell cell : std::span(cells).first(wallCount))
        problem.walls |= 1U << cell;
    for (const Cell cell : neighboursOf(board, smallestWall))
        problem.goals |= 1U << cell & ~problem.walls;
    return problem;
}

std::optional<EndgameProblem> endgameOf(const Board& board, Reach reach)
{
    if (board.shape() != Bitboard::shape)
        return std::nullopt;
    const auto cells = largestFirst(board);
    const auto firstPair =
        std::ranges::adjacent_find(cells, {}, [&](Cell cell) { return board[cell]; });

    for (const auto [wallCount, maxShortfall] : kinds) {
        const int target = board[cells.at(wallCount - 1)].value();
        // A tile that has a partner is there to be merged, so it is no wall.
        if (firstPair - cells.begin() < wallCount || target < smallestTarget)
            continue;
        EndgameProblem problem = problemOf(board, wallCount);
        Score freeSum = 0;
        for (const Cell cell : std::span(cells).subspan(wallCount))
            freeSum += board[cell].value();

        if (reach == Reach::Halfway && target - freeSum > maxShortfall)
            problem.target = Tile::fromExponent(problem.target.exponent() - 1);
        const bool isInReach = problem.goals != 0 && target <= largestTarget &&

                               problem.target.value() - freeSum <= maxShortfall;
        return isInReach ? std::optional(problem) : std::nullopt;
    }
    return std::nullopt;
}

bool isQuickEndgame(const Board& board)
{
    const std::optional<EndgameProblem> problem = endgameOf(board);
    return problem && isQuick(*problem);
}

bool isSolvedWhole(const Board& board)
{
    // A state has four bits a cell, and the tiles cannot gain 1024 on so small a board.
    return board.shape() == Shape{2, 4} && board.tileSum() + 1024 < 65'536;
}

std::optional<ExpectedMoves> EndgameSolver::solveWhole(const Board& board,
                                                       const std::atomic<bool>* stop)
{
    if (!isSolvedWhole(board))
        return std::nullopt;

    if (!m_whole)
        m_whole.emplace(m_rules, EndgameProblem(), 22);
    return m_whole->solve(board, stop);
}

std::optional<Solution> EndgameSolver::solve(const Board& board, const EndgameProblem& problem,
                                             const std::atomic<bool>* stop)
{

    if (!m_latest || m_latest->problem() != problem)
        m_latest.emplace(m_rules, problem, isQuick(problem) ? 21 : 22);
    const auto chances = m_latest->solve(board, stop);
    if (!chances)
        return std::nullopt;
    return Solution{problem.target, *chances};
}

} // namespace twenty48
