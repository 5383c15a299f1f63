#include "core/coach/exact/endgame.h"

#include <numeric>
#include <span>

namespace twenty48 {
namespace {

constexpr int smallestTarget = 64;
constexpr int largestTarget = 1024;

struct Kind {
    int wallCount;
    /// How much the free cells may lack of the target, if the states are to fit in the table.
    int maxShortfall;
};

constexpr std::array kinds{Kind{8, 256}, Kind{7, 128}};

bool isQuick(const Problem& problem)
{
    return std::popcount(problem.walls) == kinds.front().wallCount;
}

std::uint32_t neighboursOf(Cell cell)
{
    constexpr int size = Bitboard::size;
    std::uint32_t neighbours = 0;
    for (Cell other = 0; other < size * size; ++other) {
        if (std::abs(other / size - cell / size) + std::abs(other % size - cell % size) == 1)
            neighbours |= 1U << other;
    }
    return neighbours;
}

} // namespace

template class ExactSolver<Bitboard>;

std::optional<Problem> endgameOf(const Board& board)
{
    if (board.size() != Bitboard::size)
        return std::nullopt;
    std::array<Cell, std::size_t{Bitboard::size} * Bitboard::size> largestFirst{};
    std::iota(largestFirst.begin(), largestFirst.end(), 0);
    std::ranges::sort(largestFirst,
                      [&](Cell left, Cell right) { return board[right] < board[left]; });
    const auto firstPair =
        std::ranges::adjacent_find(largestFirst, {}, [&](Cell cell) { return board[cell]; });

    for (const auto [wallCount, maxShortfall] : kinds) {
        const Cell smallestWall = largestFirst.at(wallCount - 1);
        const int target = board[smallestWall].value();
        // A tile that has a partner is there to be merged, so it is no wall.
        if (firstPair - largestFirst.begin() < wallCount || target < smallestTarget)
            continue;
        Problem problem{.target = board[smallestWall]};
        Score freeSum = board.tileSum();
        for (const Cell cell : std::span(largestFirst).first(wallCount)) {
            problem.walls |= 1U << cell;
            freeSum -= board[cell].value();
        }
        problem.goals = neighboursOf(smallestWall) & ~problem.walls;
        const bool isInReach =
            problem.goals != 0 && target <= largestTarget && target - freeSum <= maxShortfall;
        return isInReach ? std::optional(problem) : std::nullopt;
    }
    return std::nullopt;
}

bool isQuickEndgame(const Board& board)
{
    const std::optional<Problem> problem = endgameOf(board);
    return problem && isQuick(*problem);
}

std::optional<Solution> EndgameSolver::solve(const Board& board, const std::atomic<bool>* stop)
{
    const std::optional<Problem> problem = endgameOf(board);
    if (!problem)
        return std::nullopt;
    const std::scoped_lock lock(m_mutex);
    if (!m_latest || m_latest->problem() != *problem)
        m_latest.emplace(m_rules, *problem, isQuick(*problem) ? 21 : 22);
    const auto chances = m_latest->solve(board, stop);
    if (!chances)
        return std::nullopt;
    return Solution{problem->target, *chances};
}

} // namespace twenty48
