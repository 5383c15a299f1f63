#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace twenty48 {

/// A hash table from a state of up to nine cells to its value, in eight bytes an entry.
class StateTable {
public:
    static constexpr int valueBits = 28;

    static constexpr int mostIndexBits = 22;

    explicit StateTable(int indexBits) : m_indexBits(indexBits)
    {
        // What is not used costs nothing. WebAssembly never gives memory back, and a larger table
        // can then take the place of a smaller.
        m_entries.reserve(std::size_t{1} << mostIndexBits);
        m_entries.resize(std::size_t{1} << indexBits);
    }

    bool isEmpty() const { return m_count == 0; }

    std::optional<std::int32_t> find(std::uint64_t key) const
    {
        const std::uint64_t entry = m_entries[slotOf(key)];
        if (entry == 0)
            return std::nullopt;
        return static_cast<std::int32_t>(entry & ((1U << valueBits) - 1));
    }

    void prefetch([[maybe_unused]] std::uint64_t key) const
    {
#ifdef __GNUC__
        __builtin_prefetch(&m_entries[firstSlotOf(key)]);
#endif
    }

    /// The key is new, and not 0. Returns false if the table is full.
    bool insert(std::uint64_t key, std::int32_t value)
    {
        if (m_count >= m_entries.size() / 8 * 7)
            return false;
        m_entries[slotOf(key)] = key << valueBits | static_cast<std::uint32_t>(value);
        ++m_count;
        return true;
    }

    void clear()
    {
        std::ranges::fill(m_entries, 0);
        m_count = 0;
    }

private:
    std::size_t firstSlotOf(std::uint64_t key) const
    {
        return key * 0x9e3779b97f4a7c15 >> (64 - m_indexBits);
    }

    std::size_t slotOf(std::uint64_t key) const
    {
        std::size_t slot = firstSlotOf(key);
        while (m_entries[slot] != 0 && m_entries[slot] >> valueBits != key)
            slot = (slot + 1) & (m_entries.size() - 1);
        return slot;
    }

    int m_indexBits;
    std::vector<std::uint64_t> m_entries;
    std::size_t m_count = 0;
};

} // namespace twenty48
