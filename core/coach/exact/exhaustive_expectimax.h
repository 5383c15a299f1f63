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
            if (turned(problem.walls, symmetry) == problem.walls &&
                turned(problem.goals, symmetry) == problem.goals)
                m_freeCellOrders.push_back(freeCellsTurnedBy(symmetry));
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

    static constexpr std::uint64_t eachByte = 0x0101010101010101;

    /// Free cells that follow each other in a board's nibbles, and so are moved into a key as one.
    struct Run {
        int from = 0;
        int to = 0;
        std::uint64_t mask = 0;
    };

    /// Where a move leads: to a known value, or to an afterstate that has a key.
    struct Outcome {
        Packed afterstate;
        std::uint64_t key = 0;
        Fixed value = 0;
    };

    /// Four bits a cell, the first lowest.
    static std::uint64_t nibblesOf(const Packed& board)
    {
        if constexpr (sizeof board == sizeof(std::uint64_t) && cellCount == 16) {
            return board.key();
        } else {
            std::uint64_t nibbles = 0;
            for (Cell cell = 0; cell < cellCount; ++cell)
                nibbles |= std::uint64_t{board.exponents()[cell]} << 4 * cell;
            return nibbles;
        }
    }

    static std::uint64_t nibblesAt(std::uint32_t places)
    {
        std::uint64_t mask = 0;
        for (Cell cell = 0; cell < cellCount; ++cell)
            mask |= std::uint64_t{places >> cell & 1} * 15 << 4 * cell;
        return mask;
    }

    static bool hasTileOfAtLeast(Tile tile, std::uint64_t nibbles)
    {
        const std::uint64_t lacking = eachByte * (16 - tile.exponent());
        return ((((nibbles & eachByte * 15) + lacking) |
                 ((nibbles >> 4 & eachByte * 15) + lacking)) &
                eachByte * 16) != 0;
    }

    std::vector<Run> freeCellsTurnedBy(int symmetry) const
    {
        std::vector<Run> runs;
        int to = 0;
        for (Cell cell = 0; cell < cellCount; ++cell) {
            if (m_problem.isWall(cell))
                continue;
            const int from = 4 * turnedCell(cell, Packed::shape, symmetry);
            if (runs.empty() || from - runs.back().from != to - runs.back().to)
                runs.push_back({from, to});
            runs.back().mask = runs.back().mask << 4 | 15;
            to += 4;
        }
        return runs;
    }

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
        m_walls = nibblesOf(board) & m_wallCells;
        const auto slides = board.slides(m_merging);
        const double unit = m_problem.target.isEmpty() ? oneMore : certain;
        Results results;
        for (std::size_t move = 0; move < slides.size(); ++move) {
            if (isAllowed(board, slides[move]))
                results[move] = valueOf(outcomeOf(slides[move])) / unit;
        }
        return m_hasGivenUp ? std::nullopt : std::optional(results);
    }

    bool isAllowed(const Packed& board, const Packed& afterstate) const
    {
        return afterstate != board && (nibblesOf(afterstate) & m_wallCells) == m_walls;
    }

    Outcome outcomeOf(const Packed& afterstate) const
    {
        const std::uint64_t nibbles = nibblesOf(afterstate);
        const Tile target = m_problem.target;
        if (!target.isEmpty() && hasTileOfAtLeast(target, nibbles & ~m_wallCells))
            return {{}, 0, hasTileOfAtLeast(target, nibbles & m_goalCells) ? certain : 0};
        std::uint64_t key = ~std::uint64_t{0};
        for (const std::vector<Run>& order : m_freeCellOrders) {
            std::uint64_t packed = 0;
            for (const Run& run : order)
                packed |= (nibbles >> run.from & run.mask) << run.to;
            key = std::min(key, packed);
        }
        m_table.prefetch(key);
        return {afterstate, key, target.isEmpty() ? oneMore : 0};
    }

    Fixed valueOf(const Outcome& outcome)
    {
        if (outcome.key == 0)
            return outcome.value;
        const std::optional<Fixed> known = m_table.find(outcome.key);
        return outcome.value + (known ? *known : valueOfNew(outcome.afterstate, outcome.key));
    }

    Fixed valueOfNew(const Packed& afterstate, std::uint64_t key)
    {
        if (m_hasGivenUp)
            return 0;
        // All are listed before any is looked up, so that the waits for memory overlap.
        const std::size_t first = m_outcomes.size();
        m_spawns.forEach(afterstate, [this](const Packed& board, int, int) {
            for (const Packed& slid : board.slides(m_merging))
                m_outcomes.push_back(isAllowed(board, slid) ? outcomeOf(slid) : Outcome());
        });
        std::size_t next = first;
        const Fixed value = m_spawns.mean(afterstate, [&](const Packed&, int) {
            Fixed best = 0;
            for (std::size_t move = 0; move < allDirections.size(); ++move)
                best = std::max(best, valueOf(Outcome(m_outcomes[next++])));
            return best;
        });
        m_outcomes.resize(first);
        m_hasGivenUp = m_hasGivenUp || isStopped() || !m_table.insert(key, value);
        return value;
    }

    Merging m_merging;
    SpawnOdds m_spawns;
    EndgameProblem m_problem;
    /// One for each symmetry that leaves the problem as it is.
    std::vector<std::vector<Run>> m_freeCellOrders;
    std::uint64_t m_wallCells = nibblesAt(m_problem.walls);
    std::uint64_t m_goalCells = nibblesAt(m_problem.goals);
    std::uint64_t m_walls = 0;
    /// Of every afterstate that is being valued.
    std::vector<Outcome> m_outcomes;
    StateTable m_table;
    const std::atomic<bool>* m_stop = nullptr;
    bool m_hasGivenUp = false;
};

} // namespace twenty48
