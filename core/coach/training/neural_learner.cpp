#include "core/coach/training/neural_learner.h"

#include "core/coach/neural/neural_features.h"
#include "core/coach/training/training.h"

#include <cmath>
#include <numeric>

namespace twenty48 {
namespace {

using Vector = Embedding<float>;

// Tuned by self-play.
constexpr float embeddingRate = 0.003F;
constexpr float leastRateShare = 0.1F;
constexpr float denseRate = 0.0007F;
/// A larger one counts as this (Huber loss).
constexpr float largestError = 0.3F;

Vector plus(const Vector& left, const Vector& right, float factor)
{
    Vector sum;
    for (int unit = 0; unit < embeddingWidth; ++unit)
        sum[unit] = left[unit] + factor * right[unit];
    return sum;
}

/// In lanes, because a compiler may not reorder one long sum of floats to vectorise it.
float dot(const Vector& left, const Vector& right)
{
    std::array<float, 8> lanes{};
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        for (std::size_t unit = lane; unit < embeddingWidth; unit += lanes.size())
            lanes[lane] += left[unit] * right[unit];
    }
    return std::reduce(lanes.begin(), lanes.end());
}

/// To the nearest multiple of 2^`shift`, in fixed point.
Embedding<std::int16_t> fixed(const Vector& weights, int point, int shift = 0)
{
    const float scale = static_cast<float>(1 << point) / static_cast<float>(1 << shift);
    Embedding<std::int16_t> numbers;
    for (int unit = 0; unit < embeddingWidth; ++unit) {
        // Made positive, so that cutting off the fraction rounds.
        const int steps = static_cast<int>(weights[unit] * scale + 32'768.5F) - 32'768;
        numbers[unit] = static_cast<std::int16_t>(steps << shift);
    }
    return numbers;
}

} // namespace

NeuralLearner::NeuralLearner(std::size_t featureCount, Horizon horizon, Random random)
    : m_embeddings(featureCount),
      m_novelties(featureCount, 1),
      m_rounded{horizon, std::vector<std::uint32_t>(featureCount),
                std::vector<Embedding<std::int16_t>>(featureCount)}
{
    std::iota(m_rounded.places.begin(), m_rounded.places.end(), 0);
    const auto scatter = [&random](Vector& weights, float reach) {
        for (float& weight : weights)
            weight = reach * (static_cast<float>(random.below(2001)) / 1000 - 1);
    };
    for (Vector& unit : m_dense)
        scatter(unit, 0.3F);
    scatter(m_dense.skip(), 0.1F);
    for (int unit = 0; unit < hiddenWidth; ++unit)
        m_dense.bias(unit) = 0;
    // Only those of the tile sum, which every board has. One that is never used stays zero.
    for (Vector& embedding : std::span(m_embeddings).first(tileSumFeatures))
        scatter(embedding, 0.05F);
    roundAll();
}

NeuralWeights NeuralLearner::coarse(float coarseness) const
{
    auto weights = NeuralWeights::blank(m_rounded.horizon, m_embeddings.size());
    weights.dense = m_rounded.dense;
    for (std::size_t index = 0; index < m_embeddings.size(); ++index) {
        const float step = coarseness * std::sqrt(m_novelties[index]);
        const int shift = std::clamp(std::ilogb(step), 0, 15);
        const auto embedding = fixed(m_embeddings[index], NeuralWeights::embeddingPoint, shift);
        if (embedding != Embedding<std::int16_t>{})
            weights.add(index, embedding);
    }
    return weights;
}

void NeuralLearner::prefetch([[maybe_unused]] std::span<const std::uint32_t> features) const
{
#ifdef __GNUC__
    for (const std::uint32_t index : features) {
        constexpr int floatsPerLine = 16;
        for (int unit = 0; unit < embeddingWidth; unit += floatsPerLine)
            __builtin_prefetch(&m_embeddings[index][unit]);
        __builtin_prefetch(&m_novelties[index]);
    }
#endif
}

Vector NeuralLearner::backpropagate(const Vector& sum, float logOdds)
{
    Vector active;
    for (int unit = 0; unit < embeddingWidth; ++unit)
        active[unit] = sum[unit] > 0 ? sum[unit] : 0;
    std::array<float, hiddenWidth> hidden{};
    float estimate = dot(sum, m_dense.skip());
    for (int unit = 0; unit < hiddenWidth; ++unit) {
        hidden[unit] = std::max(0.F, dot(active, m_dense[unit]) + m_dense.bias(unit));
        estimate += hidden[unit] * m_dense.output(unit);
    }
    const float error = std::clamp(logOdds - estimate, -largestError, largestError);

    Vector gradient{};
    m_gradient.skip() = plus(m_gradient.skip(), sum, error);
    for (int unit = 0; unit < hiddenWidth; ++unit) {
        if (hidden[unit] == 0)
            continue;
        const float share = error * m_dense.output(unit);
        m_gradient.output(unit) += error * hidden[unit];
        m_gradient.bias(unit) += share;
        m_gradient[unit] = plus(m_gradient[unit], active, share);
        gradient = plus(gradient, m_dense[unit], share);
    }
    for (int unit = 0; unit < embeddingWidth; ++unit)
        gradient[unit] = sum[unit] > 0 ? gradient[unit] : 0;
    return plus(gradient, m_dense.skip(), error);
}

void NeuralLearner::moveEmbeddings(std::span<const std::uint32_t> features, const Vector& gradient,
                                   float rate)
{
    m_meanSquareGradient +=
        (dot(gradient, gradient) / embeddingWidth - m_meanSquareGradient) / 1000;
    const float scale = rate * embeddingRate / std::sqrt(m_meanSquareGradient + 1e-12F);
    for (const std::uint32_t index : features) {
        float& novelty = m_novelties[index];
        novelty -= novelty * novelty * novelty * 0.0005F;
        m_embeddings[index] = plus(m_embeddings[index], gradient,
                                   scale * (leastRateShare + (1 - leastRateShare) * novelty));
        m_rounded.embeddings[index] = fixed(m_embeddings[index], NeuralWeights::embeddingPoint);
    }
}

void NeuralLearner::moveDenseLayers(float rate)
{
    m_batchCount = 0;
    m_warmUp = std::min(1.F, m_warmUp + 0.002F);
    for (std::size_t row = 0; row < m_dense.size(); ++row) {
        for (int unit = 0; unit < embeddingWidth; ++unit) {
            // Never quite zero, or the moments would decay into slow subnormal numbers.
            const float gradient = std::exchange(m_gradient[row][unit], 0) + 1e-15F;
            float& first = m_firstMoment[row][unit];
            float& second = m_secondMoment[row][unit];
            first += (gradient - first) * 0.1F;
            second += (gradient * gradient + 1e-12F - second) * 0.002F;
            m_dense[row][unit] += rate * m_warmUp * denseRate * first / std::sqrt(second);
        }
        m_rounded.dense[row] = fixed(m_dense[row], NeuralWeights::densePoint);
    }
}

void NeuralLearner::roundAll()
{
    for (std::size_t index = 0; index < m_embeddings.size(); ++index)
        m_rounded.embeddings[index] = fixed(m_embeddings[index], NeuralWeights::embeddingPoint);
    for (std::size_t row = 0; row < m_dense.size(); ++row)
        m_rounded.dense[row] = fixed(m_dense[row], NeuralWeights::densePoint);
}

void NeuralLearner::save(std::string& bytes) const
{
    appendBytes(bytes, m_dense);
    for (std::size_t index = 0; index < m_embeddings.size(); ++index) {
        appendBytes(bytes, m_embeddings[index]);
        appendBytes(bytes, m_novelties[index]);
    }
}

bool NeuralLearner::restore(std::string_view bytes)
{
    if (bytes.size() != sizeof m_dense + m_embeddings.size() * (sizeof(Vector) + sizeof(float)))
        return false;
    m_dense = takeBytes<DenseLayers<float>>(bytes);
    for (std::size_t index = 0; index < m_embeddings.size(); ++index) {
        m_embeddings[index] = takeBytes<Vector>(bytes);
        m_novelties[index] = takeBytes<float>(bytes);
    }
    roundAll();
    return true;
}

} // namespace twenty48
