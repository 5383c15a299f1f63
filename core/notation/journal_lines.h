#pragma once

#include "core/game/timeline.h"

#include <optional>
#include <string>
#include <string_view>

namespace twenty48 {

// The content of a journal's lines, without their checksums. docs/file-formats.md has the format.

struct JournalHeader {
    GameSetup setup;
    std::uint64_t id = 0;
    /// Since 1970, in UTC.
    std::int64_t startedMs = 0;
    bool isImported = false;
    /// Marks the export of a game that its own data folder could not save, and so does not know.
    bool isUnsaved = false;
    /// The `key=value` fields that a later release has added, kept as they were written.
    std::string unknownFields{};
};

/// One thing that the player did.
struct JournalEntry {
    enum class Kind : std::uint8_t {
        Undo,
        Redo,
        KeepGoing,
        End,
        Hint,
        Autoplay,
        Inherit,
        Move,
        Pause
    };

    Kind kind = Kind::Move;
    Move move{};
    Lap lap{};
};

std::string formatHeader(const JournalHeader& header);
std::optional<JournalHeader> parseHeader(std::string_view content);

std::string formatEntry(const JournalEntry& entry);
std::optional<JournalEntry> parseEntry(std::string_view content);

} // namespace twenty48
