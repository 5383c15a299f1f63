#pragma once

#include "core/coach/features.h"
#include "core/coach/network.h"
#include "core/coach/worth.h"

namespace twenty48 {

/// Judges a board that has just slid by a network, which must outlive it.
template <int Size> class NetworkJudge {
public:
    explicit NetworkJudge(const Network& network) : m_weights(network.weights.data()) {}

    Worth operator()(const Exponents<Size>& cells)
    {
        int sum = 0;
        m_features.forEach(
            cells, [&sum, weights = m_weights](std::size_t index) { sum += weights[index]; });
        // Hopeless boards fall below zero. They keep their order, but rank above a lost game.
        constexpr int scale = fullWorth / fullWeight;
        return std::max(1, oneMove + (sum > 0 ? sum * scale : sum / 16));
    }

private:
    const std::int16_t* m_weights;
    Features<Size> m_features;
};

} // namespace twenty48
