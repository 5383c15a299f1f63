#pragma once

#include "core/coach/boards/symmetry.h"
#include "core/coach/exact/state_table.h"
#include "core/coach/search/spawn_odds.h"

#include <array>
#include <atomic>

namespace twenty48 {

/// What perfect play is to achieve, on a board with at most nine free cells.
struct EndgameProblem {
    /// Bit n is set if cell n holds a wall: a tile that no move may shift.
    std::uint32_t walls = 0;
    /// The tile to make. If it is empty, the aim is to last as many moves as possible.
    Tile target;
    /// The free cells in which the target counts. To make it in another is to fail.
    std::uint32_t goals = 0;

    bool isWall(Cell cell) const { return (walls >> cell & 1) != 0; }
    bool operator==(const EndgameProblem&) const = default;
};

/// Solves a problem by expectimax to the very end, and remembers every afterstate that it has met.
template <typename Packed> class ExhaustiveExpectimax {
public:
    /// For each direction, the chance of making the target or the expected number of moves. There
    /// is none if it is blocked or shifts a wall.
    using Results = std::array<std::optional<double>, 4>;

    /// Its table has 2^`tableBits` entries.
    ExhaustiveExpectimax(const Rules& rules, EndgameProblem problem, int tableBits)
        : m_merging(rules.merging), m_spawns(rules), m_problem(problem), m_table(tableBits)
    {
        for (int symmetry = 0; symmetry < symmetryCountOf(Packed::shape); ++symmetry) {
            std::vector<Cell> order;
            for (Cell cell = 0; cell < cellCount; ++cell) {
                if (!problem.isWall(cell))
                    order.push_back(turnedCell(cell, Packed::shape, symmetry));
            }
            if (turned(problem.walls, symmetry) == problem.walls &&
                turned(problem.goals, symmetry) == problem.goals)
                m_freeCellOrders.push_back(order);
        }
    }

    const EndgameProblem& problem() const { return m_problem; }

    /// Nothing if `stop` is set meanwhile, or if the board leads to more states than fit in memory.
    std::optional<Results> solve(const Board& board, const std::atomic<bool>* stop = nullptr)
    {
        m_stop = stop;
        const bool hadStates = !m_table.isEmpty();
        const std::optional<Results> results = attempt(board);
        if (results || isStopped())
            return results;
        // So that an answer never depends on what was asked before.
        m_table.clear();
        return hadStates ? attempt(board) : std::nullopt;
    }

private:
    using Fixed = std::int32_t;

    static constexpr int cellCount = Packed::shape.cellCount();
    static constexpr Fixed certain = (1 << StateTable::valueBits) - 1;
    static constexpr Fixed oneMore = certain / 2048;
    /// Walls are given this exponent and the next, like a chessboard, so that neighbours differ.
    static constexpr int wallExponent = 14;

    static std::uint32_t turned(std::uint32_t places, int symmetry)
    {
        std::uint32_t result = 0;
        for (Cell cell = 0; cell < cellCount; ++cell)
            result |= (places >> cell & 1) << turnedCell(cell, Packed::shape, symmetry);
        return result;
    }

    bool isStopped() const { return m_stop && m_stop->load(std::memory_order_relaxed); }

    std::optional<Results> attempt(Board position)
    {
        for (Cell cell = 0; cell < cellCount; ++cell) {
            if (m_problem.isWall(cell))
                position[cell] = Tile::fromExponent(
                    wallExponent +
                    (cell / Packed::shape.columns + cell % Packed::shape.columns) % 2);
        }
        m_hasGivenUp = false;
        const Packed board(position);
        const auto slides = board.slides(m_merging);
        const double unit = m_problem.target.isEmpty() ? oneMore : certain;
        Results results;
        for (std::size_t move = 0; move < slides.size(); ++move) {
            if (const std::optional<Fixed> value = valueOfMove(board, slides[move]))
                results[move] = *value / unit;
        }
        return m_hasGivenUp ? std::nullopt : std::optional(results);
    }

    std::optional<Fixed> valueOfMove(const Packed& board, const Packed& afterstate)
    {
        if (afterstate == board)
            return std::nullopt;
        const auto cells = afterstate.exponents();
        if (hasTileIn(m_problem.walls, cells, [](int tile) { return tile < wallExponent; }))
            return std::nullopt;
        std::uint64_t key = ~std::uint64_t{0};
        int largest = 0;
        for (const std::vector<Cell>& order : m_freeCellOrders) {
            std::uint64_t packed = 0;
            for (const Cell cell : order) {
                packed = packed << 4 | cells[cell];
                largest = std::max<int>(largest, cells[cell]);
            }
            key = std::min(key, packed);
        }
        if (m_problem.target.isEmpty())
            return oneMore + valueOfAfterstate(afterstate, key);
        if (largest < m_problem.target.exponent())
            return valueOfAfterstate(afterstate, key);
        return hasTileIn(m_problem.goals, cells, [&](int tile) { return tile == largest; })
                   ? certain
                   : 0;
    }

    static bool hasTileIn(std::uint32_t places, const auto& cells, auto isSought)
    {
        for (; places != 0; places &= places - 1) {
            if (isSought(cells[std::countr_zero(places)]))
                return true;
        }
        return false;
    }

    Fixed valueOfAfterstate(const Packed& afterstate, std::uint64_t key)
    {
        if (const std::optional<Fixed> known = m_table.find(key))
            return *known;
        if (m_hasGivenUp)
            return 0;
        const Fixed value = m_spawns.mean(afterstate, [this](const Packed& board, int) {
            Fixed best = 0;
            for (const Packed& slid : board.slides(m_merging))
                best = std::max(best, valueOfMove(board, slid).value_or(0));
            return best;
        });
        m_hasGivenUp = m_hasGivenUp || isStopped() || !m_table.insert(key, value);
        return value;
    }

    Merging m_merging;
    SpawnOdds m_spawns;
    EndgameProblem m_problem;
    /// One for each symmetry that leaves the problem as it is.
    std::vector<std::vector<Cell>> m_freeCellOrders;
    StateTable m_table;
    const std::atomic<bool>* m_stop = nullptr;
    bool m_hasGivenUp = false;
};

} // namespace twenty48
