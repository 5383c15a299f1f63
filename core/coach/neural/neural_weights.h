#pragma once

#include "core/coach/search/value.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace twenty48 {

inline constexpr int embeddingWidth = 64;
inline constexpr int hiddenWidth = 32;

template <typename Number> struct alignas(64) Embedding : std::array<Number, embeddingWidth> {};

/// Written so that compilers vectorise it.
template <typename Number, std::size_t Count>
Embedding<Number> sumOf(const std::vector<Embedding<Number>>& embeddings,
                        const std::array<std::uint32_t, Count>& indices)
{
    return [&]<std::size_t... Each>(std::index_sequence<Each...>) {
        Embedding<Number> sum;
        for (int unit = 0; unit < embeddingWidth; ++unit)
            sum[unit] = static_cast<Number>((embeddings[indices[Each]][unit] + ...));
        return sum;
    }(std::make_index_sequence<Count>());
}

/// The layers after the embeddings, as one vector for each hidden unit and two more.
template <typename Number> struct DenseLayers : std::array<Embedding<Number>, hiddenWidth + 2> {
    /// From the embeddings' sum straight to the output.
    auto& skip() { return (*this)[hiddenWidth]; }
    const auto& skip() const { return (*this)[hiddenWidth]; }
    auto& bias(int unit) { return this->back()[unit]; }
    Number bias(int unit) const { return this->back()[unit]; }
    auto& output(int unit) { return this->back()[hiddenWidth + unit]; }
    Number output(int unit) const { return this->back()[hiddenWidth + unit]; }
};

/// A small neural network in fixed point. The embeddings of a board's features are added up and go
/// through two ReLU layers. The output is the log-odds of the board's value.
struct NeuralWeights {
    /// The bits after the point, in embeddings and the output, and in the dense layers.
    static constexpr int embeddingPoint = 9;
    static constexpr int densePoint = 11;

    Horizon horizon;
    /// For each feature, where its embedding is. Most features are never met, and share a zero one.
    std::vector<std::uint32_t> places;
    std::vector<Embedding<std::int16_t>> embeddings;
    DenseLayers<std::int16_t> dense{};

    /// With every embedding zero.
    static NeuralWeights blank(Horizon horizon, std::size_t featureCount)
    {
        return {horizon, std::vector<std::uint32_t>(featureCount),
                std::vector<Embedding<std::int16_t>>(1)};
    }

    void add(std::size_t feature, const Embedding<std::int16_t>& embedding)
    {
        places[feature] = static_cast<std::uint32_t>(embeddings.size());
        embeddings.push_back(embedding);
    }

    template <std::size_t Count>
    std::int32_t logOddsOf(std::array<std::uint32_t, Count> indices) const
    {
        for (std::uint32_t& index : indices)
            index = places[index];
        const Embedding<std::int16_t> sum = sumOf(embeddings, indices);
        Embedding<std::int16_t> active;
        for (int unit = 0; unit < embeddingWidth; ++unit)
            active[unit] = std::max<std::int16_t>(sum[unit], 0);
        std::array<std::int32_t, hiddenWidth> inputs;
        for (int unit = 0; unit < hiddenWidth; ++unit)
            inputs[unit] = dot(active, dense[unit]);
        std::int64_t logOdds = dot(sum, dense.skip());
        for (int unit = 0; unit < hiddenWidth; ++unit) {
            const std::int32_t hidden =
                (inputs[unit] >> densePoint) + (dense.bias(unit) >> (densePoint - embeddingPoint));
            logOdds += std::int64_t{std::max(hidden, 0)} * dense.output(unit);
        }
        return static_cast<std::int32_t>(logOdds >> densePoint);
    }

    bool operator==(const NeuralWeights&) const = default;

private:
    /// Unsigned, so that the weights of a senseless file wrap round and do no harm.
    static std::int32_t dot(const Embedding<std::int16_t>& left,
                            const Embedding<std::int16_t>& right)
    {
#ifdef __wasm_simd128__
        // Clang does not find this instruction by itself.
        v128_t sums = wasm_i32x4_splat(0);
        for (int unit = 0; unit < embeddingWidth; unit += 8) {
            sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(wasm_v128_load(&left[unit]),
                                                             wasm_v128_load(&right[unit])));
        }
        sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
        return wasm_i32x4_extract_lane(
            wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 1, 0, 3, 2)), 0);
#else
        std::uint32_t sum = 0;
        for (int unit = 0; unit < embeddingWidth; ++unit)
            sum += static_cast<std::uint32_t>(left[unit] * right[unit]);
        return static_cast<std::int32_t>(sum);
#endif
    }
};

} // namespace twenty48
