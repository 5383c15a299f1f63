#pragma once

#include "core/coach/boards/repeat.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

namespace twenty48 {

inline constexpr int vectorWidth = 64;
inline constexpr int hiddenWidth = vectorWidth / 2;

template <typename Number> struct alignas(64) Vector : std::array<Number, vectorWidth> {};
using FixedVector = Vector<std::int16_t>;

/// A matrix has a vector for each pair of inputs, with their two weights for each output in turn.
inline std::int16_t& weightOf(std::span<FixedVector> matrix, std::size_t input, std::size_t output)
{
    return matrix[input / 2][2 * output + input % 2];
}

/// Multiplies inputs by a matrix with 32 outputs. `Sums` is one of vector_paths.h.
template <typename Sums> class Products {
    /// Enough to keep a processor's multipliers busy.
    static constexpr int registerCount = 8;

public:
    static constexpr int pairsAtOnce = registerCount * sizeof(Sums) / sizeof(FixedVector);

    TWENTY48_INLINE Products()
    {
        repeat<registerCount>([this](int index) { m_registers[index] = Sums(); });
    }

    /// `weights` is a matrix whose number of vectors is a multiple of `pairsAtOnce`.
    TWENTY48_INLINE void add(std::span<const FixedVector> weights, const std::int16_t* inputs)
    {
        constexpr int registersPerPair = registerCount / pairsAtOnce;
        for (std::size_t first = 0; first < weights.size(); first += pairsAtOnce) {
            repeat<registerCount>([&](int index) {
                const std::size_t pair = first + index / registersPerPair;
                const int place = index % registersPerPair * vectorWidth / registersPerPair;
                std::int32_t both = 0;
                std::memcpy(&both, inputs + 2 * pair, sizeof both);
                m_registers[index].addProducts(&weights[pair][place], both);
            });
        }
    }

    TWENTY48_INLINE std::array<std::uint32_t, hiddenWidth> sums() const
    {
        std::array<std::array<std::uint32_t, hiddenWidth>, pairsAtOnce> partial;
        std::memcpy(&partial, &m_registers, sizeof partial);
        std::array<std::uint32_t, hiddenWidth> sums{};
        for (int unit = 0; unit < hiddenWidth; ++unit)
            repeat<pairsAtOnce>([&](int pair) { sums[unit] += partial[pair][unit]; });
        return sums;
    }

private:
    std::array<Sums, registerCount> m_registers;
};

} // namespace twenty48
