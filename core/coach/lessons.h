#pragma once

#include "core/coach/worth.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <span>
#include <vector>

namespace twenty48 {

/// A network's weights while they are being learnt, as shares of the full worth. Threads share
/// them without locks: the rare update that is lost does no harm.
class Lessons {
public:
    /// One weight, and the errors of the boards that used it. While those errors agree it moves
    /// fast; once they cancel out it settles (temporal coherence).
    struct Lesson {
        float weight = 0;
        float error = 0;
        float absoluteError = 0;
    };

    explicit Lessons(std::size_t count) : m_rounded(count), m_lessons(count) {}

    std::size_t size() const { return m_lessons.size(); }

    int rounded(std::size_t index) const { return m_rounded[index].load(relaxed); }

    Lesson at(std::size_t index) const
    {
        const Shared& shared = m_lessons[index];
        return {shared.weight.load(relaxed), shared.error.load(relaxed),
                shared.absoluteError.load(relaxed)};
    }

    void set(std::size_t index, const Lesson& lesson)
    {
        Shared& shared = m_lessons[index];
        shared.weight.store(lesson.weight, relaxed);
        shared.error.store(lesson.error, relaxed);
        shared.absoluteError.store(lesson.absoluteError, relaxed);
        // Made positive, so that cutting off the fraction rounds.
        const float raised = std::clamp(lesson.weight * fullWeight + 32'768.5F, 1.0F, 65'535.0F);
        m_rounded[index].store(static_cast<std::int16_t>(static_cast<int>(raised) - 32'768),
                               relaxed);
    }

    /// Moves the weights of a board that they undervalue by `error`. Coherence alone settles
    /// the common weights too soon, so none moves at less than `leastRate`.
    void learn(std::span<const std::uint32_t> features, float error, float leastRate)
    {
        const float share = error / static_cast<float>(features.size());
        const float size = std::abs(error) + 1e-12F;
        for (const std::uint32_t index : features) {
            Lesson lesson = at(index);
            lesson.error += error;
            lesson.absoluteError += size;
            lesson.weight +=
                share * std::max(leastRate, std::abs(lesson.error) / lesson.absoluteError);
            set(index, lesson);
        }
    }

    /// Starts to fetch what learn() will need: nearly all its time goes in waiting for memory.
    void prepare([[maybe_unused]] std::span<const std::uint32_t> features) const
    {
#ifdef __GNUC__
        for (const std::uint32_t index : features)
            __builtin_prefetch(&m_lessons[index]);
#endif
    }

private:
    static constexpr auto relaxed = std::memory_order_relaxed;

    struct Shared {
        std::atomic<float> weight;
        std::atomic<float> error;
        std::atomic<float> absoluteError;
    };

    /// A copy for choosing moves, small enough to stay in the processor's cache.
    std::vector<std::atomic<std::int16_t>> m_rounded;
    std::vector<Shared> m_lessons;
};

} // namespace twenty48
