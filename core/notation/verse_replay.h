#pragma once

#include "core/notation/journal.h"

#include <variant>

namespace twenty48 {

// The replays of 2048Verse. docs/saved-games.md has the format.

struct ReplayError {
    enum class Code : std::uint8_t {
        NotAReplay,
        BoardShape, ///< `rows` by `columns` is not square, or of no size that can be played.
        // The rest are at `move`.
        CutShort,
        BadCharacter,
        BlockedMove, ///< The direction changes nothing.
        IllegalTile  ///< Not a 2 or 4, or not on an empty cell.
    };

    Code code = Code::NotAReplay;
    /// From 1. The starting tiles are 0.
    int move = 0;
    int rows = 0;
    int columns = 0;
};

/// Whether the start of a file is that of a replay.
bool isVerseReplay(std::string_view start);

/// An imported classic game, from UTF-8 text. A replay has no date, so it gets `startedMs`.
std::variant<Journal, ReplayError> readVerseReplay(std::string_view text, std::int64_t startedMs);

} // namespace twenty48
