#pragma once

#include "core/notation/journal.h"

namespace twenty48 {

/// All of a player's games, to be kept as one file.
struct Backup {
    /// The text of each. The game in progress comes first.
    std::vector<std::string> journals{};
    /// They still count for the records and statistics.
    std::vector<GameSummary> deleted{};
    /// The lines of the learning log.
    std::vector<std::string> learning{};
    /// False if its file was cut short or damaged. It then holds all that could be read.
    bool isWhole = true;
};

/// Whether the start of a file is that of a backup of any version.
bool isBackup(std::string_view start);

std::string formatBackup(const Backup& backup);

/// Checks every game. Nothing if the text is no backup, or one in a newer format.
std::optional<Backup> readBackup(std::string_view text);

} // namespace twenty48
