#pragma once

#include "core/coach/search/advice.h"
#include "core/rules/rules.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <vector>

namespace twenty48 {

/// Expectimax search with iterative deepening and a transposition table. A max node takes the best
/// move, and a chance node averages over the tiles that may spawn. At the leaves, `Evaluator` gives
/// the static value of an afterstate: a board after its slide and before its new tiles.
///
/// Depth is fractional, and is called effort. A line spends it on every move, on unlikely spawns
/// (by their information, in eighths of a bit) and on moves whose value is behind the best.
template <typename Packed, typename Evaluator> class Expectimax {
public:
    Expectimax(const Rules& rules, const Evaluator& evaluator)
        : m_merging(rules.merging), m_spawnCount(rules.spawnCount), m_evaluate(evaluator)
    {
        // Exact for every whole percent and for sixths, and small enough for sums not to overflow.
        constexpr int outOf = 3000;
        const Chance four = rules.fourChance;
        const auto fours = static_cast<int>(std::int64_t{outOf} * four.times() / four.outOf());
        for (const auto& [tile, times] :
             {std::pair(tileTwo, outOf - fours), std::pair(tileFour, fours)}) {
            if (times > 0)
                m_odds.push_back({tile, times, log2InEighths(outOf) - log2InEighths(times)});
        }
    }

    /// If `stop` is set meanwhile, the advice is what had been found by then.
    Advice advise(const Board& position, Budget budget, const std::atomic<bool>* stop)
    {
        prepare(budget, stop);
        const Packed board(position);
        const auto slides = board.slides(m_merging);
        Advice advice;
        for (std::size_t move = 0; move < slides.size(); ++move) {
            if (slides[move] != board)
                advice.values[move] = m_evaluate(slides[move].exponents());
        }

        const auto staticValues = advice.values;
        auto candidates = advice.values;
        for (int effort = 1; effort < maxEffort; effort += effortStep) {
            const Value margin = effort == 1 ? staticMargin : marginPerBit * m_budgetBits;
            if (!budget.comparesAll && pruneRoot(candidates, margin) < 2)
                break;
            if (m_nodes * growthPerStep >= budget.nodes)
                break;
            auto deeper = candidates;
            for (std::size_t move = 0; move < slides.size(); ++move) {
                if (candidates[move])
                    deeper[move] =
                        blend(staticValues[move].value_or(0), chanceNode(slides[move], effort));
            }
            if (m_nodes >= m_nodeLimit)
                break;
            candidates = deeper;
            for (std::size_t move = 0; move < slides.size(); ++move) {
                if (candidates[move])
                    advice.values[move] = candidates[move];
            }
        }
        if (const auto best = std::ranges::max_element(candidates); *best) {
            advice.best = allDirections[best - candidates.begin()];
            // A pruned direction has a shallower value, which must not exceed the best one.
            for (std::optional<Value>& value : advice.values)
                value = std::min(value, *best);
        }
        advice.nodes = m_nodes;
        return advice;
    }

private:
    // Tuned by self-play.
    static constexpr int maxEffort = 400;
    static constexpr int effortStep = 16;
    /// An iteration is not begun if this many times the nodes so far would overrun the budget.
    static constexpr int growthPerStep = 6;
    static constexpr int effortPerMove = 8;
    /// A move's effort is reduced by one for each of these that it is behind the best.
    static constexpr Value valuePerEffort = oneMove;
    /// A root move is pruned if it trails the best by more than staticMargin before any search, or
    /// later by more than marginPerBit for each bit of the budget.
    static constexpr Value staticMargin = 200 * oneMove;
    static constexpr Value marginPerBit = 2 * oneMove;

    struct Odds {
        Tile tile;
        std::int64_t times;
        int cost;
    };

    /// The transposition table's entry for an afterstate.
    struct Entry {
        std::uint64_t key = 0;
        /// Entries from earlier searches are ignored, so that an answer never depends on them.
        std::uint32_t generation = 0;
        Value staticValue = 0;
        Value value = 0;
        int effort = 0;
    };

    struct Average {
        std::int64_t sum = 0;
        std::int64_t weight = 0;
    };

    /// The maximum of noisy estimates is biased upwards, so the static value keeps a quarter of the
    /// weight. A forced loss is exact, so it is not blended.
    static Value blend(Value staticValue, Value searched)
    {
        return searched == 0 ? 0 : searched + (staticValue - searched) / 4;
    }

    /// Interpolates linearly between powers of two.
    static int log2InEighths(int number)
    {
        const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
        return 8 * whole + static_cast<int>((std::int64_t{number} * 8 >> whole) - 8);
    }

    /// Drops the directions that are more than `margin` behind. Returns how many are left.
    static int pruneRoot(std::array<std::optional<Value>, 4>& values, Value margin)
    {
        const Value top = std::ranges::max(values).value_or(0);
        int left = 0;
        for (std::optional<Value>& value : values) {
            if (value && top - *value > margin)
                value.reset();
            left += value.has_value();
        }
        return left;
    }

    void prepare(Budget budget, const std::atomic<bool>* stop)
    {
        m_nodes = 0;
        m_nodeLimit = budget.nodes;
        m_stop = stop;
        m_budgetBits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(budget.nodes)));
        m_indexBits = std::clamp(m_budgetBits, 1, 18);
        if (++m_generation == 0)
            m_table.clear();
        m_table.resize(std::max(m_table.size(), std::size_t{1} << m_indexBits));
    }

    Entry& entryOf(std::uint64_t key)
    {
        return m_table[(key ^ key >> 32) * 0x9e3779b97f4a7c15 >> (64 - m_indexBits)];
    }

    Entry probe(const Packed& afterstate)
    {
        const std::uint64_t key = afterstate.key();
        Entry& entry = entryOf(key);
        if (entry.key != key || entry.generation != m_generation) {
            const Value staticValue = m_evaluate(afterstate.exponents());
            entry = {key, m_generation, staticValue, staticValue, 0};
        }
        return entry;
    }

    /// The value of a board on which it is the player's turn.
    Value maxNode(const Packed& board, int effort)
    {
        if (++m_nodes % 1024 == 0 && m_stop && m_stop->load(std::memory_order_relaxed))
            m_nodeLimit = 0;
        const auto slides = board.slides(m_merging);
        std::array<Entry, 4> known;
        Value top = -1;
        for (std::size_t move = 0; move < slides.size(); ++move) {
            known[move].value = -1;
            if (slides[move] != board)
                known[move] = probe(slides[move]);
            top = std::max(top, known[move].value);
        }
        if (top < 0)
            return 0;
        if (effort <= 0)
            return withOneMoreMove(top);

        Value best = 0;
        for (std::size_t move = 0; move < slides.size(); ++move) {
            Entry& entry = known[move];
            const int share = effort - (top - entry.value) / valuePerEffort;
            if (entry.value >= 0 && share > entry.effort) {
                entry.value = blend(entry.staticValue, chanceNode(slides[move], share));
                entry.effort = share;
                entryOf(entry.key) = entry;
            }
            best = std::max(best, entry.value);
        }
        return withOneMoreMove(best);
    }

    /// The value of an afterstate. It is meaningless once the nodes have run out.
    Value chanceNode(const Packed& afterstate, int effort)
    {
        const std::uint64_t empty = afterstate.emptyCells();
        const int emptyCount = std::popcount(empty);
        const int spawnCount = std::min(m_spawnCount, emptyCount);
        const int places = spawnCount == 2 ? emptyCount * (emptyCount - 1) / 2 : emptyCount;
        Average average;
        spawn(afterstate, empty, spawnCount, 1, effort - effortPerMove - log2InEighths(places),
              average);
        return static_cast<Value>(average.sum / std::max<std::int64_t>(average.weight, 1));
    }

    void spawn(const Packed& board, std::uint64_t empty, int count, std::int64_t weight, int effort,
               Average& average)
    {
        while (empty != 0) {
            const Cell cell = std::countr_zero(empty);
            empty &= empty - 1;
            for (const Odds& odds : m_odds) {
                if (m_nodes >= m_nodeLimit)
                    return;
                const Packed next = board.with(cell, odds.tile);
                const std::int64_t share = weight * odds.times;
                if (count > 1) {
                    spawn(next, empty, count - 1, share, effort - odds.cost, average);
                } else {
                    average.sum += share * maxNode(next, effort - odds.cost);
                    average.weight += share;
                }
            }
        }
    }

    Merging m_merging;
    int m_spawnCount;
    std::vector<Odds> m_odds;
    Evaluator m_evaluate;

    std::vector<Entry> m_table;
    int m_budgetBits = 0;
    int m_indexBits = 1;
    std::uint32_t m_generation = 0;
    std::int64_t m_nodes = 0;
    std::int64_t m_nodeLimit = 0;
    const std::atomic<bool>* m_stop = nullptr;
};

} // namespace twenty48
