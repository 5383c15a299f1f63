#pragma once

#include "core/coach/neural/products.h"
#include "core/coach/search/value.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace twenty48 {

/// An embedding has one part or more, of a vector each.
inline constexpr int mostParts = 2;

/// These features come first, and every board has some of them.
inline constexpr std::uint32_t tileSumFeatures = 384;

/// What a network sees of a board.
template <std::size_t Count> struct Reading {
    std::array<std::uint32_t, Count> features;
    std::uint32_t head = 0;
};

/// The layers after the embeddings.
template <typename Number> struct Head {
    /// For one part of the embeddings' sum.
    struct Part {
        /// As it is learnt, a vector for each hidden unit. In fixed point, as Products takes it.
        std::array<Vector<Number>, hiddenWidth> hidden;
        /// Straight to the output.
        Vector<Number> skip;

        bool operator==(const Part&) const = default;
    };

    std::array<Part, mostParts> parts;
    Vector<Number> biasesAndOutputs;

    auto& bias(int unit) { return biasesAndOutputs[unit]; }
    Number bias(int unit) const { return biasesAndOutputs[unit]; }
    auto& output(int unit) { return biasesAndOutputs[hiddenWidth + unit]; }
    Number output(int unit) const { return biasesAndOutputs[hiddenWidth + unit]; }

    bool operator==(const Head&) const = default;
};

/// Sets the weights of a hidden unit, in the fixed-point layout.
inline void setHiddenUnit(Head<std::int16_t>::Part& part, int unit, const FixedVector& weights)
{
    for (std::size_t input = 0; input < weights.size(); ++input)
        weightOf(part.hidden, input, unit) = weights[input];
}

/// What the layers made of a board.
struct Activations {
    std::array<FixedVector, mostParts> sums;
    std::array<std::int32_t, hiddenWidth> hidden;
    std::int32_t logOdds;
};

/// A small neural network in fixed point. The embeddings of a board's features are added up and go
/// through the two ReLU layers of one head. The output is the log-odds of the board's value.
struct NeuralWeights {
    /// The bits after the point, in embeddings and activations, and in the heads.
    static constexpr int embeddingPoint = 9;
    static constexpr int headPoint = 11;

    Horizon horizon;
    int partCount = 1;
    /// For each feature, where its embedding starts. Most are never met, and share a zero one.
    std::vector<std::uint32_t> places;
    std::vector<FixedVector> embeddings;
    /// The last also serves every later number.
    std::vector<Head<std::int16_t>> heads;

    /// With every weight zero.
    static NeuralWeights blank(Horizon horizon, int partCount, std::size_t featureCount,
                               std::size_t headCount)
    {
        return {horizon, partCount, std::vector<std::uint32_t>(featureCount),
                std::vector<FixedVector>(partCount), std::vector<Head<std::int16_t>>(headCount)};
    }

    /// Gives a feature an embedding of its own, and returns that.
    std::span<FixedVector> add(std::size_t feature)
    {
        places[feature] = static_cast<std::uint32_t>(embeddings.size());
        embeddings.resize(embeddings.size() + partCount);
        return std::span(embeddings).last(partCount);
    }

    std::size_t headOf(std::size_t number) const { return std::min(number, heads.size() - 1); }

    /// `Sums` is one of vector_paths.h. Sums are unsigned, so that the weights of a senseless file
    /// wrap round and do no harm.
    template <typename Sums, std::size_t Count>
    TWENTY48_INLINE Activations activationsOf(const Reading<Count>& reading) const
    {
        const Head<std::int16_t>& head = heads[headOf(reading.head)];
        Activations activations;
        if (partCount == 1)
            addUp<Sums, 1>(reading.features, activations.sums);
        else
            addUp<Sums, mostParts>(reading.features, activations.sums);

        std::array<FixedVector, mostParts> active;
        std::uint32_t logOdds = 0;
        for (int part = 0; part < partCount; ++part) {
            const FixedVector& sum = activations.sums[part];
            for (int unit = 0; unit < vectorWidth; ++unit) {
                logOdds += static_cast<std::uint32_t>(sum[unit] * head.parts[part].skip[unit]);
                active[part][unit] = std::max<std::int16_t>(sum[unit], 0);
            }
        }

        Products<Sums> products;
        for (int part = 0; part < partCount; ++part)
            products.add(std::span(head.parts[part].hidden), active[part].data());
        const auto inputs = products.sums();
        for (int unit = 0; unit < hiddenWidth; ++unit) {
            const std::int32_t hidden =
                std::max(0, (static_cast<std::int32_t>(inputs[unit]) >> headPoint) +
                                (head.bias(unit) >> (headPoint - embeddingPoint)));
            activations.hidden[unit] = hidden;
            logOdds +=
                static_cast<std::uint32_t>(hidden) * static_cast<std::uint32_t>(head.output(unit));
        }
        activations.logOdds = static_cast<std::int32_t>(logOdds) >> headPoint;
        return activations;
    }

    bool operator==(const NeuralWeights&) const = default;

private:
    template <typename Sums, int PartCount>
    TWENTY48_INLINE void addUp(std::span<const std::uint32_t> features,
                               std::array<FixedVector, mostParts>& to) const
    {
        constexpr int perPart = sizeof(FixedVector) / sizeof(Sums);
        // Narrow registers are too few to hold both parts.
        constexpr int partsAtOnce = perPart < 8 ? PartCount : 1;
        for (int first = 0; first < PartCount; first += partsAtOnce) {
            std::array<Sums, std::size_t{partsAtOnce} * perPart> sums;
            repeat<partsAtOnce * perPart>([&](int index) { sums[index] = Sums(); });
            for (const std::uint32_t feature : features) {
                const FixedVector* embedding = &embeddings[places[feature] + first];
                repeat<partsAtOnce * perPart>([&](int index) {
                    sums[index].addHalves(
                        &embedding[index / perPart][index % perPart * vectorWidth / perPart]);
                });
            }
            std::memcpy(static_cast<void*>(&to[first]), &sums, sizeof sums);
        }
    }
};

} // namespace twenty48
