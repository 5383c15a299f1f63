#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__) || defined(_M_X64)
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

// GCC on Windows does not align the stack for the wider registers. With a sanitizer's checks, so
// much inlined code takes minutes to compile.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(__SANITIZE_ADDRESS__)
#define TWENTY48_HAS_WIDE_VECTORS
#endif

namespace twenty48 {

// Each of these is a register of 32-bit sums. addProducts() adds to each sum its two weights, times
// the two halves of `inputs`. addHalves() takes the register as twice as many 16-bit sums, and adds
// a weight to each. Compilers do not reliably find these instructions by themselves. The sums wrap
// round, so all give the same answers for any weights.

struct PortableSums {
    std::array<std::uint32_t, 8> sums;

    void addProducts(const std::int16_t* weights, std::int32_t inputs)
    {
        const auto first = static_cast<std::int16_t>(inputs);
        const auto second = static_cast<std::int16_t>(inputs >> 16);
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += static_cast<std::uint32_t>(weights[2 * lane] * first);
            sums[lane] += static_cast<std::uint32_t>(weights[2 * lane + 1] * second);
        }
    }

    void addHalves(const std::int16_t* weights)
    {
        // Four sums to a word. Their top bits are added apart, so that nothing carries between
        // them.
        constexpr std::uint64_t tops = 0x8000'8000'8000'8000;
        auto words = std::bit_cast<std::array<std::uint64_t, 4>>(sums);
        for (std::uint64_t& word : words) {
            std::uint64_t added = 0;
            std::memcpy(&added, weights, sizeof added);
            weights += 4;
            word = ((word & ~tops) + (added & ~tops)) ^ ((word ^ added) & tops);
        }
        sums = std::bit_cast<decltype(sums)>(words);
    }
};

#if defined(__wasm_simd128__)
struct BaselineSums {
    v128_t sums;

    void addProducts(const std::int16_t* weights, std::int32_t inputs)
    {
        sums = wasm_i32x4_add(
            sums, wasm_i32x4_dot_i16x8(wasm_v128_load(weights), wasm_i32x4_splat(inputs)));
    }

    void addHalves(const std::int16_t* weights)
    {
        sums = wasm_i16x8_add(sums, wasm_v128_load(weights));
    }
};
#elif defined(__SSE2__) || defined(_M_X64)
struct BaselineSums {
    __m128i sums;

    void addProducts(const std::int16_t* weights, std::int32_t inputs)
    {
        const auto& pairs = *reinterpret_cast<const __m128i*>(weights);
        sums = _mm_add_epi32(sums, _mm_madd_epi16(pairs, _mm_set1_epi32(inputs)));
    }

    void addHalves(const std::int16_t* weights)
    {
        sums = _mm_add_epi16(sums, *reinterpret_cast<const __m128i*>(weights));
    }
};
#elif defined(__ARM_NEON)
struct BaselineSums {
    int32x4_t sums;

    void addProducts(const std::int16_t* weights, std::int32_t inputs)
    {
        const int16x4x2_t pairs = vld2_s16(weights);
        const int16x4_t both = vreinterpret_s16_s32(vdup_n_s32(inputs));
        sums = vmlal_lane_s16(vmlal_lane_s16(sums, pairs.val[0], both, 0), pairs.val[1], both, 1);
    }

    void addHalves(const std::int16_t* weights)
    {
        sums = vreinterpretq_s32_s16(vaddq_s16(vreinterpretq_s16_s32(sums), vld1q_s16(weights)));
    }
};
#else
using BaselineSums = PortableSums;
#endif

#ifdef TWENTY48_HAS_WIDE_VECTORS
struct Avx2Sums {
    __m256i sums;

    [[gnu::target("avx2")]] void addProducts(const std::int16_t* weights, std::int32_t inputs)
    {
        const auto& pairs = *reinterpret_cast<const __m256i*>(weights);
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi32(inputs)));
    }

    [[gnu::target("avx2")]] void addHalves(const std::int16_t* weights)
    {
        sums = _mm256_add_epi16(sums, *reinterpret_cast<const __m256i*>(weights));
    }
};

struct Avx512Sums {
    __m512i sums;

    [[gnu::target("avx512bw")]] void addProducts(const std::int16_t* weights, std::int32_t inputs)
    {
        sums = _mm512_add_epi32(
            sums, _mm512_madd_epi16(_mm512_load_si512(weights), _mm512_set1_epi32(inputs)));
    }

    [[gnu::target("avx512bw")]] void addHalves(const std::int16_t* weights)
    {
        sums = _mm512_add_epi16(sums, _mm512_load_si512(weights));
    }
};

template <typename Work> [[gnu::flatten, gnu::target("avx2,bmi2,popcnt")]] void onAvx2(Work& work)
{
    work.template operator()<Avx2Sums>();
}

template <typename Work>
[[gnu::flatten, gnu::target("avx512bw,avx512vl,bmi2,popcnt")]] void onAvx512(Work& work)
{
    work.template operator()<Avx512Sums>();
}
#endif

/// A processor that can take one can take those before it.
enum class VectorPath : std::uint8_t { Baseline, Avx2, Avx512 };

inline VectorPath fastestVectorPath()
{
#ifdef TWENTY48_HAS_WIDE_VECTORS
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
        return VectorPath::Avx512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return VectorPath::Avx2;
#endif
    return VectorPath::Baseline;
}

/// Calls `work.operator()<Sums>()`, with all that it inlines compiled for the path.
template <typename Work> void onVectorPath([[maybe_unused]] VectorPath path, Work work)
{
#ifdef TWENTY48_HAS_WIDE_VECTORS
    if (path == VectorPath::Avx512)
        return onAvx512(work);
    if (path == VectorPath::Avx2)
        return onAvx2(work);
#endif
    work.template operator()<BaselineSums>();
}

} // namespace twenty48
