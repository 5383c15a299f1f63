#include "core/coach/network/network_file.h"

#include "core/coach/network/envelope.h"
#include "core/coach/network/layout.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace twenty48 {
namespace {

constexpr std::string_view networkKind = "twenty48-network";

// Weights are stored exactly: rounding them to steps of 4 already costs an eighth of the score.
// Their codes count through -1, 1, -2, 2 and so on, up to this one for -32768.
constexpr std::uint32_t lastCode = 65'534;

// The orders of the exponential Golomb codes.
constexpr int gapOrder = 0;
constexpr int weightOrder = 7;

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

} // namespace

std::string writeNetwork(const Network& network)
{
    BitWriter bits;
    bits.write(network.size, gapOrder);
    std::uint32_t gap = 0;
    for (const int weight : network.weights) {
        if (weight == 0) {
            ++gap;
            continue;
        }
        bits.write(gap, gapOrder);
        bits.write(2 * (std::abs(weight) - 1) + (weight > 0), weightOrder);
        gap = 0;
    }
    bits.write(gap, gapOrder);
    return wrapContent(networkKind, bits.finish());
}

std::optional<Network> readNetwork(std::string_view bytes)
{
    BitReader bits(unwrapContent(networkKind, bytes).value_or(""));
    const Layout* layout = layoutFor(static_cast<int>(bits.read(gapOrder)));
    if (!layout)
        return std::nullopt;

    Network network{layout->size, std::vector<std::int16_t>(layout->weightCount())};
    std::size_t index = bits.read(gapOrder);
    for (; index < network.weights.size(); index += 1 + bits.read(gapOrder)) {
        const std::uint32_t code = bits.read(weightOrder);
        if (code > lastCode)
            return std::nullopt;
        const int sign = 2 * static_cast<int>(code % 2) - 1;
        network.weights[index] = static_cast<std::int16_t>(sign * static_cast<int>(code / 2 + 1));
    }
    return index == network.weights.size() ? std::optional(std::move(network)) : std::nullopt;
}

} // namespace twenty48
