#pragma once

#include "core/rules/rules.h"

#include <cstdint>

namespace twenty48 {

using Seed = std::uint64_t;

/// SplitMix64, with draws written out because the standard distributions differ between
/// platforms. Frozen: a seed must deal the same game in every release.
class Random {
public:
    /// Each stream of a seed is independent of the others.
    constexpr Random(Seed seed, std::uint64_t stream) : m_state(mix(mix(seed + increment) ^ stream))
    {
    }

    constexpr std::uint64_t next() { return mix(m_state += increment); }

    /// Uniform over 0 to bound - 1.
    constexpr int below(int bound)
    {
        const auto range = static_cast<std::uint64_t>(bound);
        // Draws under 2^64 mod range would favour the low results.
        const std::uint64_t firstFair = (0 - range) % range;
        std::uint64_t draw = next();
        while (draw < firstFair)
            draw = next();
        return static_cast<int>(draw % range);
    }

    constexpr bool happens(Chance chance) { return below(chance.outOf()) < chance.times(); }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace twenty48
