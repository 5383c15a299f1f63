#pragma once

#include "core/coach/features.h"
#include "core/coach/lessons.h"
#include "core/coach/trainer.h"
#include "core/rules/random.h"
#include "core/rules/spawn.h"

#include <optional>

namespace twenty48 {

/// Plays games with no look-ahead and learns from them by temporal differences, TD(λ).
template <int Size> class Learner {
public:
    Learner(Lessons& lessons, const Rules& rules, Random random)
        : m_lessons(lessons), m_rules(rules), m_random(random)
    {
        startGame();
    }

    TrainingTally play(std::int64_t moves, float leastRate)
    {
        m_leastRate = leastRate;
        for (; moves > 0; --moves)
            playMove();
        return std::exchange(m_tally, {});
    }

private:
    using Packed = ByteBoard<Size>;
    using Used = std::array<std::uint32_t, Features<Size>::count>;

    struct Choice {
        Packed board;
        std::size_t direction = 0;
        float worth = 0;
    };

    /// Moves are learnt from in batches, last first, so that each has the news from the next.
    static constexpr std::size_t batchSize = 64;
    static constexpr float lambda = 0.4F;
    static constexpr int maxRetries = 6;
    static constexpr int maxBatchesBack = 64;

    /// As withOneMoreMove(), in shares of the full worth.
    static float beforeMove(float after) { return after + (1 - after) / horizon; }

    void playMove()
    {
        const std::optional<Choice> choice = choose(m_board);
        if (!choice) {
            learnBatch(0);
            retryOrStartGame();
            return;
        }
        if (m_batchCount == batchSize) {
            learnBatch(beforeMove(choice->worth));
            m_trail.push_back(m_board);
        }
        m_batch[m_batchCount++] = m_candidates[choice->direction];
        m_board = withSpawns(choice->board);
        ++m_movesPlayed;
    }

    std::optional<Choice> choose(const Packed& board)
    {
        const auto slides = board.slides(m_rules.merging);
        for (std::size_t direction = 0; direction < slides.size(); ++direction) {
            if (slides[direction] != board)
                findWeights(slides[direction], m_candidates[direction]);
        }
        std::optional<Choice> best;
        for (std::size_t direction = 0; direction < slides.size(); ++direction) {
            if (slides[direction] == board)
                continue;
            const float worth = worthOf(m_candidates[direction]);
            if (!best || worth > best->worth)
                best = {slides[direction], direction, worth};
        }
        return best;
    }

    void findWeights(const Packed& board, Used& used)
    {
        m_features.forEach(board.exponents(), [next = used.data()](std::size_t index) mutable {
            *next++ = static_cast<std::uint32_t>(index);
        });
    }

    float worthOf(const Used& used) const
    {
        int sum = 0;
        for (const std::uint32_t index : used)
            sum += m_lessons.rounded(index);
        return static_cast<float>(sum) / fullWeight;
    }

    /// `target` is what the batch's last board turned out to be worth.
    void learnBatch(float target)
    {
        while (m_batchCount > 0) {
            const Used& used = m_batch[--m_batchCount];
            if (m_batchCount > 0)
                m_lessons.prepare(m_batch[m_batchCount - 1]);
            m_lessons.learn(used, target - worthOf(used), m_leastRate);
            target = beforeMove((1 - lambda) * worthOf(used) + lambda * target);
        }
    }

    Packed withSpawns(Packed board)
    {
        std::uint64_t empty = board.emptyCells();
        for (int spawned = 0; spawned < m_rules.spawnCount && empty != 0; ++spawned) {
            std::uint64_t rest = empty;
            for (int skipped = m_random.below(std::popcount(empty)); skipped > 0; --skipped)
                rest &= rest - 1;
            const Cell cell = std::countr_zero(rest);
            board = board.with(cell, m_random.happens(m_rules.fourChance) ? tileFour : tileTwo);
            empty ^= std::uint64_t{1} << cell;
        }
        return board;
    }

    /// Going back to a little before the end spends the time where games are lost, and gets far
    /// enough to meet tiles that a fresh game seldom would.
    void retryOrStartGame()
    {
        if (m_retries == 0) {
            ++m_tally.games;
            m_tally.moves += m_movesPlayed;
        }
        if (++m_retries > maxRetries || m_trail.size() < 2) {
            startGame();
            return;
        }
        const auto back = static_cast<std::size_t>(m_random.below(maxBatchesBack));
        m_trail.resize(m_trail.size() - std::min(back, m_trail.size() / 2));
        m_board = m_trail.back();
    }

    void startGame()
    {
        m_board = Packed(dealStart({Size, m_rules}, m_random.next()));
        m_trail.clear();
        m_retries = 0;
        m_movesPlayed = 0;
    }

    Lessons& m_lessons;
    Rules m_rules;
    Random m_random;
    float m_leastRate = 0;
    Features<Size> m_features;
    Packed m_board;
    /// The board after each batch of this game.
    std::vector<Packed> m_trail;
    int m_retries = 0;
    std::int64_t m_movesPlayed = 0;
    TrainingTally m_tally;
    std::array<Used, 4> m_candidates{};
    std::array<Used, batchSize> m_batch{};
    std::size_t m_batchCount = 0;
};

} // namespace twenty48
