#pragma once

#include "core/coach/ntuple/features.h"
#include "core/coach/training/ntuple_learner.h"
#include "core/coach/training/training.h"
#include "core/rules/random.h"
#include "core/rules/spawn.h"

#include <optional>

namespace twenty48 {

/// One training thread. It plays greedily, and learns afterstate values by TD(λ).
template <int Size> class NTupleWorker {
public:
    NTupleWorker(NTupleLearner& weights, const Rules& rules, Random random)
        : m_weights(weights), m_rules(rules), m_random(random)
    {
        startGame();
    }

    TrainingTally play(std::int64_t moves, float minLearningRate)
    {
        m_minLearningRate = minLearningRate;
        for (; moves > 0; --moves)
            playMove();
        return std::exchange(m_tally, {});
    }

private:
    using Packed = ByteBoard<Size>;
    using FeatureIndices = std::array<std::uint32_t, Features<Size>::count>;

    struct Choice {
        Packed board;
        std::size_t direction = 0;
        float value = 0;
    };

    /// A batch is learnt backwards, so that each target uses the updated value of the next move.
    static constexpr std::size_t batchSize = 64;
    static constexpr float lambda = 0.4F;
    static constexpr int maxRetries = 6;
    static constexpr int maxBatchesBack = 64;

    /// As withOneMoreMove(), in shares of the full value.
    static float beforeMove(float after) { return after + (1 - after) / Horizon().moves(); }

    void playMove()
    {
        const std::optional<Choice> choice = choose(m_board);
        if (!choice) {
            learnBatch(0);
            retryOrStartGame();
            return;
        }
        if (m_batchCount == batchSize) {
            learnBatch(beforeMove(choice->value));
            m_restartPoints.push_back(m_board);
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
            const float value = valueOf(m_candidates[direction]);
            if (!best || value > best->value)
                best = {slides[direction], direction, value};
        }
        return best;
    }

    void findWeights(const Packed& board, FeatureIndices& features)
    {
        m_features.forEach(board.exponents(), [next = features.data()](std::size_t index) mutable {
            *next++ = static_cast<std::uint32_t>(index);
        });
    }

    float valueOf(const FeatureIndices& features) const
    {
        int sum = 0;
        for (const std::uint32_t index : features)
            sum += m_weights.rounded(index);
        return static_cast<float>(sum) / fullWeight;
    }

    /// `target` is the TD target of the batch's last afterstate.
    void learnBatch(float target)
    {
        while (m_batchCount > 0) {
            const FeatureIndices& features = m_batch[--m_batchCount];
            if (m_batchCount > 0)
                m_weights.prefetch(m_batch[m_batchCount - 1]);
            m_weights.learn(features, target - valueOf(features), m_minLearningRate);
            target = beforeMove((1 - lambda) * valueOf(features) + lambda * target);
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

    /// Restarts a lost game from shortly before its end. That concentrates training on hard boards,
    /// and reaches larger tiles than fresh games would.
    void retryOrStartGame()
    {
        if (m_retries == 0) {
            ++m_tally.games;
            m_tally.moves += m_movesPlayed;
        }
        if (++m_retries > maxRetries || m_restartPoints.size() < 2) {
            startGame();
            return;
        }
        const auto back = static_cast<std::size_t>(m_random.below(maxBatchesBack));
        m_restartPoints.resize(m_restartPoints.size() - std::min(back, m_restartPoints.size() / 2));
        m_board = m_restartPoints.back();
    }

    void startGame()
    {
        m_board = Packed(dealStart({Shape::square(Size), m_rules}, m_random.next()));
        m_restartPoints.clear();
        m_retries = 0;
        m_movesPlayed = 0;
    }

    NTupleLearner& m_weights;
    Rules m_rules;
    Random m_random;
    float m_minLearningRate = 0;
    Features<Size> m_features;
    Packed m_board;
    /// The board after each batch of this game.
    std::vector<Packed> m_restartPoints;
    int m_retries = 0;
    std::int64_t m_movesPlayed = 0;
    TrainingTally m_tally;
    std::array<FeatureIndices, 4> m_candidates{};
    std::array<FeatureIndices, batchSize> m_batch{};
    std::size_t m_batchCount = 0;
};

} // namespace twenty48
