#pragma once

#include "core/game/game.h"

#include <array>
#include <optional>
#include <string_view>

namespace twenty48 {

/// The fixed words for an enum's values in files and on command lines, in the enum's order.
template <typename Enum, std::size_t Count> struct Names {
    std::array<std::string_view, Count> words;

    constexpr std::string_view of(Enum value) const
    {
        return words[static_cast<std::size_t>(value)];
    }

    constexpr std::optional<Enum> find(std::string_view word) const
    {
        for (std::size_t index = 0; index < Count; ++index) {
            if (words[index] == word)
                return static_cast<Enum>(index);
        }
        return std::nullopt;
    }
};

inline constexpr Names<Direction, 4> directionNames{{"left", "right", "up", "down"}};
inline constexpr Names<Merging, 2> mergingNames{{"once", "chain"}};
inline constexpr Names<Scoring, 2> scoringNames{{"merges", "tiles"}};
inline constexpr Names<Origin, 4> originNames{{"normal", "setup", "daily", "retry"}};
inline constexpr Names<Status, 4> statusNames{{"playing", "won", "ended", "stuck"}};
inline constexpr Names<bool, 2> flagNames{{"no", "yes"}};

} // namespace twenty48
