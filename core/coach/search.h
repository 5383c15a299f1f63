#pragma once

#include "core/coach/advice.h"
#include "core/rules/rules.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <vector>

namespace twenty48 {

/// Expectimax: the best move for the player, the average over what may spawn. `Judge` gives the
/// worth of a board that has just slid, where the search stops.
///
/// It does not stop at a fixed depth. Each line starts with an effort, in eighths of a bit, and
/// spends it on every move, on unlikely spawns and on moves that look worse than the best.
template <typename Packed, typename Judge> class Search {
public:
    Search(const Rules& rules, const Judge& judge)
        : m_merging(rules.merging), m_spawnCount(rules.spawnCount), m_judge(judge)
    {
        // Exact for every whole percent and for sixths, and small enough for sums not to overflow.
        constexpr int outOf = 3000;
        const Chance four = rules.fourChance;
        const auto fours = static_cast<int>(std::int64_t{outOf} * four.times() / four.outOf());
        for (const auto& [tile, times] :
             {std::pair(tileTwo, outOf - fours), std::pair(tileFour, fours)}) {
            if (times > 0)
                m_odds.push_back({tile, times, bitsIn(outOf) - bitsIn(times)});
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
                advice.worths[move] = m_judge(slides[move].exponents());
        }

        const auto judged = advice.worths;
        auto contenders = advice.worths;
        for (int effort = 1; effort < maxEffort; effort += effortStep) {
            const Worth margin = effort == 1 ? marginByLooks : marginPerBit * m_budgetBits;
            if (!budget.comparesAll && dropLaggards(contenders, margin) < 2)
                break;
            if (m_nodes * growthPerStep >= budget.nodes)
                break;
            auto deeper = contenders;
            for (std::size_t move = 0; move < slides.size(); ++move) {
                if (contenders[move])
                    deeper[move] = blend(judged[move].value_or(0), expect(slides[move], effort));
            }
            if (m_nodes >= m_nodeLimit)
                break;
            contenders = deeper;
            for (std::size_t move = 0; move < slides.size(); ++move) {
                if (contenders[move])
                    advice.worths[move] = contenders[move];
            }
        }
        if (const auto best = std::ranges::max_element(contenders); *best) {
            advice.best = allDirections[best - contenders.begin()];
            // One that was dropped may have looked better then than the best does now.
            for (std::optional<Worth>& worth : advice.worths)
                worth = std::min(worth, *best);
        }
        advice.nodes = m_nodes;
        return advice;
    }

private:
    // Found by self-play.
    static constexpr int maxEffort = 400;
    static constexpr int effortStep = 16;
    /// A pass is not begun if this many times the nodes so far would overrun the budget.
    static constexpr int growthPerStep = 6;
    static constexpr int effortPerMove = 8;
    /// A move pays one unit of effort for each such worth that it is behind the best.
    static constexpr Worth worthPerEffort = oneMove;
    /// How far behind a direction is dropped: before any search, and then for each bit of budget.
    static constexpr Worth marginByLooks = 200 * oneMove;
    static constexpr Worth marginPerBit = 2 * oneMove;

    struct Odds {
        Tile tile;
        std::int64_t times;
        int cost;
    };

    /// What is known of a board that has just slid.
    struct Entry {
        std::uint64_t key = 0;
        /// Which search wrote it: no answer depends on the questions before.
        std::uint32_t search = 0;
        Worth judged = 0;
        Worth worth = 0;
        int effort = 0;
    };

    struct Average {
        std::int64_t sum = 0;
        std::int64_t weight = 0;
    };

    /// Taking the best of many judgements also picks out the judge's errors, so its own view of
    /// the board keeps a say. A certain loss is no matter of opinion.
    static Worth blend(Worth judged, Worth searched)
    {
        return searched == 0 ? 0 : searched + (judged - searched) / 4;
    }

    /// The logarithm to base 2 in eighths, near enough.
    static int bitsIn(int number)
    {
        const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
        return 8 * whole + static_cast<int>((std::int64_t{number} * 8 >> whole) - 8);
    }

    /// Returns how many are left.
    static int dropLaggards(std::array<std::optional<Worth>, 4>& worths, Worth margin)
    {
        const Worth top = std::ranges::max(worths).value_or(0);
        int left = 0;
        for (std::optional<Worth>& worth : worths) {
            if (worth && top - *worth > margin)
                worth.reset();
            left += worth.has_value();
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
        if (++m_search == 0)
            m_cache.clear();
        m_cache.resize(std::max(m_cache.size(), std::size_t{1} << m_indexBits));
    }

    Entry& entryOf(std::uint64_t key)
    {
        return m_cache[(key ^ key >> 32) * 0x9e3779b97f4a7c15 >> (64 - m_indexBits)];
    }

    Entry lookUp(const Packed& slid)
    {
        const std::uint64_t key = slid.key();
        Entry& entry = entryOf(key);
        if (entry.key != key || entry.search != m_search) {
            const Worth judged = m_judge(slid.exponents());
            entry = {key, m_search, judged, judged, 0};
        }
        return entry;
    }

    /// The worth of a board on which it is the player's turn.
    Worth choose(const Packed& board, int effort)
    {
        if (++m_nodes % 1024 == 0 && m_stop && m_stop->load(std::memory_order_relaxed))
            m_nodeLimit = 0;
        const auto slides = board.slides(m_merging);
        std::array<Entry, 4> known;
        Worth top = -1;
        for (std::size_t move = 0; move < slides.size(); ++move) {
            known[move].worth = -1;
            if (slides[move] != board)
                known[move] = lookUp(slides[move]);
            top = std::max(top, known[move].worth);
        }
        if (top < 0)
            return 0;
        if (effort <= 0)
            return withOneMoreMove(top);

        Worth best = 0;
        for (std::size_t move = 0; move < slides.size(); ++move) {
            Entry& entry = known[move];
            const int share = effort - (top - entry.worth) / worthPerEffort;
            if (entry.worth >= 0 && share > entry.effort) {
                entry.worth = blend(entry.judged, expect(slides[move], share));
                entry.effort = share;
                entryOf(entry.key) = entry;
            }
            best = std::max(best, entry.worth);
        }
        return withOneMoreMove(best);
    }

    /// The worth of a board that has just slid. Meaningless once the nodes have run out.
    Worth expect(const Packed& slid, int effort)
    {
        const std::uint64_t empty = slid.emptyCells();
        const int emptyCount = std::popcount(empty);
        const int spawnCount = std::min(m_spawnCount, emptyCount);
        const int places = spawnCount == 2 ? emptyCount * (emptyCount - 1) / 2 : emptyCount;
        Average average;
        spawn(slid, empty, spawnCount, 1, effort - effortPerMove - bitsIn(places), average);
        return static_cast<Worth>(average.sum / std::max<std::int64_t>(average.weight, 1));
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
                    average.sum += share * choose(next, effort - odds.cost);
                    average.weight += share;
                }
            }
        }
    }

    Merging m_merging;
    int m_spawnCount;
    std::vector<Odds> m_odds;
    Judge m_judge;

    std::vector<Entry> m_cache;
    int m_budgetBits = 0;
    int m_indexBits = 1;
    std::uint32_t m_search = 0;
    std::int64_t m_nodes = 0;
    std::int64_t m_nodeLimit = 0;
    const std::atomic<bool>* m_stop = nullptr;
};

} // namespace twenty48
