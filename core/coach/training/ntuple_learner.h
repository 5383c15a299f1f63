#pragma once

#include "core/coach/ntuple/layout.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <span>
#include <vector>

namespace twenty48 {

/// An n-tuple network's weights while they are being learnt, as shares of the full value. Threads
/// share them without locks (Hogwild): the rare update that is lost does no harm.
class NTupleLearner {
public:
    /// A weight and its sums for temporal coherence learning. Its learning rate is high while its
    /// errors have one sign, and falls as they cancel out.
    struct Entry {
        float weight = 0;
        float error = 0;
        float absoluteError = 0;
    };

    explicit NTupleLearner(std::size_t count) : m_rounded(count), m_entries(count) {}

    std::size_t size() const { return m_entries.size(); }

    int rounded(std::size_t index) const { return m_rounded[index].load(relaxed); }

    Entry at(std::size_t index) const
    {
        const Shared& shared = m_entries[index];
        return {shared.weight.load(relaxed), shared.error.load(relaxed),
                shared.absoluteError.load(relaxed)};
    }

    void set(std::size_t index, const Entry& entry)
    {
        Shared& shared = m_entries[index];
        shared.weight.store(entry.weight, relaxed);
        shared.error.store(entry.error, relaxed);
        shared.absoluteError.store(entry.absoluteError, relaxed);
        // Made positive, so that cutting off the fraction rounds.
        const float raised = std::clamp(entry.weight * fullWeight + 32'768.5F, 1.0F, 65'535.0F);
        m_rounded[index].store(static_cast<std::int16_t>(static_cast<int>(raised) - 32'768),
                               relaxed);
    }

    /// Applies a TD error. Temporal coherence alone freezes the common weights too soon, so the
    /// learning rate has a floor.
    void learn(std::span<const std::uint32_t> features, float error, float minLearningRate)
    {
        const float share = error / static_cast<float>(features.size());
        const float size = std::abs(error) + 1e-12F;
        for (const std::uint32_t index : features) {
            Entry entry = at(index);
            entry.error += error;
            entry.absoluteError += size;
            entry.weight +=
                share * std::max(minLearningRate, std::abs(entry.error) / entry.absoluteError);
            set(index, entry);
        }
    }

    /// Starts to fetch what learn() will need: nearly all its time goes in waiting for memory.
    void prefetch([[maybe_unused]] std::span<const std::uint32_t> features) const
    {
#ifdef __GNUC__
        for (const std::uint32_t index : features)
            __builtin_prefetch(&m_entries[index]);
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
    std::vector<Shared> m_entries;
};

} // namespace twenty48
