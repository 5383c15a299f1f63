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
        const std::uint64_t bits = peek();
        const int zeros = std::countr_zero(bits);
        const int digits = zeros + order;
        if (digits > 24)
            return invalid;
        m_position += zeros + 1 + digits;
        const std::uint32_t top = 1U << digits;
        return top + (static_cast<std::uint32_t>(bits >> (zeros + 1)) & (top - 1)) - (1U << order);
    }

private:
    std::uint64_t peek() const
    {
        const std::size_t first = std::min(m_position / 8, m_bytes.size());
        std::uint64_t bits = 0;
        if (m_bytes.size() - first >= sizeof bits)
            std::memcpy(&bits, m_bytes.data() + first, sizeof bits);
        else
            m_bytes.copy(reinterpret_cast<char*>(&bits), sizeof bits, first);
        return bits >> m_position % 8;
    }

    std::string_view m_bytes;
    std::size_t m_position = 0;
};

} // namespace twenty48
