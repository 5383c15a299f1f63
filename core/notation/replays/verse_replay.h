#pragma once

#include "core/notation/replays/replay.h"

namespace twenty48 {

// The replays of 2048Verse, as UTF-8 text.

/// Whether the start of a file is that of a replay, in the current format or the old one.
bool isVerseReplay(std::string_view start);

ReplayReading readVerseReplay(std::string_view text, const ReplayOptions& options);

/// Why the format cannot hold a game.
enum class VerseObstacle : std::uint8_t { Rules, Start };

/// The moves up to the undo cursor, in the current format.
std::variant<std::string, VerseObstacle> writeVerseReplay(const Journal& journal);

} // namespace twenty48
