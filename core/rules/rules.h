#pragma once

#include "core/rules/board.h"

#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string_view>

namespace twenty48 {

/// An exact probability, kept in lowest terms so that equal chances compare equal.
class Chance {
public:
    constexpr Chance() = default;
    constexpr Chance(int times, int outOf)
        : m_times(times / std::gcd(times, outOf)), m_outOf(outOf / std::gcd(times, outOf))
    {
    }

    constexpr int times() const { return m_times; }
    constexpr int outOf() const { return m_outOf; }
    /// To the nearest whole one.
    constexpr int percent() const
    {
        return static_cast<int>((200LL * m_times + m_outOf) / (2LL * m_outOf));
    }

    constexpr bool operator==(const Chance&) const = default;

private:
    int m_times = 0;
    int m_outOf = 1;
};

enum class Merging : std::uint8_t {
    Once, ///< A merged tile does not merge again in the same move.
    Chain ///< Merging goes on until no equal neighbours are left in the line.
};

enum class Scoring : std::uint8_t {
    Merges, ///< The sum of every tile made by a merge.
    Tiles   ///< The sum of the tiles on the board.
};

/// Everything that decides how a game plays, apart from the size of its board.
struct Rules {
    static constexpr int maxSpawnCount = 2;

    int startCount = 2;
    Chance startFourChance{1, 10};
    int spawnCount = 1;
    Chance fourChance{1, 10};
    Merging merging = Merging::Once;
    Scoring scoring = Scoring::Merges;

    constexpr bool operator==(const Rules&) const = default;
};

struct Preset {
    std::string_view name;
    Rules rules;
};

inline constexpr std::array presets{
    Preset{"classic", {2, {1, 10}, 1, {1, 10}, Merging::Once, Scoring::Merges}},
    Preset{"dice", {2, {0, 1}, 1, {1, 6}, Merging::Once, Scoring::Merges}},
    Preset{"double", {2, {0, 1}, 2, {0, 1}, Merging::Once, Scoring::Merges}},
    Preset{"chain", {1, {0, 1}, 1, {0, 1}, Merging::Chain, Scoring::Tiles}},
};

/// The name of any rules that match no preset.
inline constexpr std::string_view customRulesName = "custom";

std::optional<Rules> presetRules(std::string_view name);
std::string_view rulesName(const Rules& rules);

/// The part of Rules that a player can choose freely.
struct CustomRules {
    int spawnCount = 1;
    int fourPercent = 10;
    Merging merging = Merging::Once;
    Scoring scoring = Scoring::Merges;

    Rules toRules() const;
    bool operator==(const CustomRules&) const = default;
};

/// Games are comparable when their variants are equal.
struct Variant {
    Shape shape{};
    Rules rules{};

    /// Each cell doubles the largest tile that a board can make, which is 4 with one cell.
    constexpr bool isWinnable() const { return shape.cellCount() + 1 >= winningTile.exponent(); }
    bool operator==(const Variant&) const = default;
};

} // namespace twenty48
