#pragma once

#include "core/coach/ntuple/features.h"
#include "core/coach/search/search_style.h"

namespace twenty48 {

/// Evaluates an afterstate with an n-tuple network, which must outlive the evaluator.
template <int Size> class NTupleEvaluator {
public:
    using Style = LinearStyle;

    explicit NTupleEvaluator(const NTupleWeights& weights) : m_weights(weights.data()) {}

    static Horizon horizon() { return {}; }

    Value operator()(const Exponents<Size>& cells)
    {
        int sum = 0;
        m_features.forEach(
            cells, [&sum, weights = m_weights](std::size_t index) { sum += weights[index]; });
        // Hopeless boards fall below zero. They keep their order, but rank above a lost game.
        constexpr int scale = fullValue / fullWeight;
        const Value value = sum > 0 ? std::min(sum, 4 * fullWeight) * scale : sum * 4;
        return std::max(1, horizon().oneMove() + value);
    }

private:
    const std::int16_t* m_weights;
    Features<Size> m_features;
};

} // namespace twenty48
