#pragma once

#include <array>
#include <cstdint>

namespace twenty48 {

/// Keeps what a network works out from the set of large tiles on a board. Those seldom change, so a
/// few entries serve nearly every board.
template <typename Ranking> class RankingCache {
public:
    /// Each bit of `large` stands for a tile. `rank` makes a Ranking from it.
    template <typename Rank> const Ranking& find(std::uint32_t large, Rank rank)
    {
        Entry& entry = m_recent[large * 0x9e3779b1U >> 27];
        if (entry.large != large)
            entry = {large, rank(large)};
        return entry.ranking;
    }

private:
    struct Entry {
        std::uint32_t large = ~0U;
        Ranking ranking{};
    };

    std::array<Entry, 32> m_recent{};
};

} // namespace twenty48
