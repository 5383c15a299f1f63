#pragma once

#include "core/coach/neural/neural_weights.h"
#include "core/rules/random.h"

#include <span>
#include <string>
#include <string_view>

namespace twenty48 {

/// A neural network's weights while they are being learnt. The dense layers learn by Adam. An
/// embedding learns by gradient descent, at a rate that falls as it is used.
class NeuralLearner {
public:
    NeuralLearner(std::size_t featureCount, Horizon horizon, Random random);

    /// Follows every change.
    const NeuralWeights& rounded() const { return m_rounded; }
    /// With fewer bits in each embedding, and fewest in those that are seldom used.
    NeuralWeights coarse(float coarseness) const;

    /// Starts to fetch what learn() will need.
    void prefetch(std::span<const std::uint32_t> features) const;

    template <std::size_t Count>
    void learn(const std::array<std::uint32_t, Count>& features, float logOdds, float rate)
    {
        moveEmbeddings(features, backpropagate(sumOf(m_embeddings, features), logOdds), rate);
        if (++m_batchCount == batchSize)
            moveDenseLayers(rate);
    }

    void save(std::string& bytes) const;
    /// Changes nothing, and returns false, if the number of bytes is wrong.
    bool restore(std::string_view bytes);

private:
    using Vector = Embedding<float>;

    static constexpr int batchSize = 64;

    /// Adds to the dense layers' gradient, and returns that of the embeddings' sum.
    Vector backpropagate(const Vector& sum, float logOdds);
    void moveEmbeddings(std::span<const std::uint32_t> features, const Vector& gradient,
                        float rate);
    void moveDenseLayers(float rate);
    void roundAll();

    std::vector<Vector> m_embeddings;
    /// For each embedding, 1 / √(1 + thousands of uses).
    std::vector<float> m_novelties;
    float m_meanSquareGradient = 0.01F;

    DenseLayers<float> m_dense{};
    DenseLayers<float> m_gradient{};
    DenseLayers<float> m_firstMoment{};
    DenseLayers<float> m_secondMoment{};
    int m_batchCount = 0;
    /// Rises to 1 while the moments fill.
    float m_warmUp = 0;

    NeuralWeights m_rounded;
};

} // namespace twenty48
