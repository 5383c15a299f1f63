#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace twenty48 {

// Streams of exponential Golomb codes, lowest bit first.

class BitWriter {
public:
    /// As many zeros as the number has digits beyond `order`, a one, and those digits.
    void write(std::uint32_t number, int order)
    {
        const std::uint64_t raised = number + (std::uint64_t{1} << order);
        const int digits = 63 - std::countl_zero(raised);
        put(0, digits - order);
        put(1, 1);
        put(raised ^ std::uint64_t{1} << digits, digits);
    }

    std::string finish()
    {
        put(0, 7);
        return std::move(m_bytes);
    }

private:
    void put(std::uint64_t bits, int count)
    {
        m_bits |= bits << m_count;
        for (m_count += count; m_count >= 8; m_count -= 8, m_bits >>= 8)
            m_bytes += static_cast<char>(m_bits);
    }

    std::string m_bytes;
    std::uint64_t m_bits = 0;
    int m_count = 0;
};

class BitReader {
public:
    /// Larger than any gap or weight: what is read from a broken code, or past the end.
    static constexpr std::uint32_t invalid = 1U << 30;

    explicit BitReader(std::string_view bytes) : m_bytes(bytes) {}

    std::uint32_t read(int order)
    {
        int zeros = std::countr_zero(m_window);
        if (2 * zeros + order >= m_bitsLeft) [[unlikely]] {
            refill();
            zeros = std::countr_zero(m_window);
            if (2 * zeros + order >= windowBits)
                return invalid;
        }
        const int length = 2 * zeros + order + 1;
        const std::uint64_t top = std::uint64_t{1} << (zeros + order);
        const std::uint64_t raised = top + (m_window >> zeros >> 1 & (top - 1));
        m_window >>= length;
        m_bitsLeft -= length;
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(raised - (1U << order), invalid));
    }

private:
    /// Codes are taken from a window of several, because a network has millions of short ones.
    static constexpr int windowBits = 56;

    void refill()
    {
        const std::size_t position = m_windowEnd - static_cast<std::size_t>(m_bitsLeft);
        const std::size_t first = std::min(position / 8, m_bytes.size());
        std::uint64_t bits = 0;
        if (m_bytes.size() - first >= sizeof bits)
            std::memcpy(&bits, m_bytes.data() + first, sizeof bits);
        else
            std::copy(m_bytes.begin() + first, m_bytes.end(), reinterpret_cast<char*>(&bits));
        m_window = bits >> position % 8;
        m_bitsLeft = windowBits;
        m_windowEnd = position + windowBits;
    }

    std::string_view m_bytes;
    std::uint64_t m_window = 0;
    int m_bitsLeft = 0;
    std::size_t m_windowEnd = 0;
};

} // namespace twenty48
