#pragma once

#include "core/coach/network/features.h"
#include "core/coach/network/network.h"
#include "core/coach/search/value.h"

namespace twenty48 {

/// Evaluates an afterstate with an n-tuple network, which must outlive the evaluator.
template <int Size> class NetworkEvaluator {
public:
    explicit NetworkEvaluator(const Network& network) : m_weights(network.weights.data()) {}

    Value operator()(const Exponents<Size>& cells)
    {
        int sum = 0;
        m_features.forEach(
            cells, [&sum, weights = m_weights](std::size_t index) { sum += weights[index]; });
        // Hopeless boards fall below zero. They keep their order, but rank above a lost game.
        constexpr int scale = fullValue / fullWeight;
        return std::max(1, oneMove + (sum > 0 ? sum * scale : sum / 16));
    }

private:
    const std::int16_t* m_weights;
    Features<Size> m_features;
};

} // namespace twenty48
