#pragma once

#include "core/game/summary.h"

#include <span>
#include <string_view>
#include <vector>

namespace twenty48 {

/// One line a game, then one with their number. Each line has a checksum of its own, so that
/// damage costs only the line that it is in, and one list may be appended to another.
std::string formatSummaries(std::span<const GameSummary> games);

struct SummaryList {
    std::vector<GameSummary> games;
    /// Whether the text was exactly one undamaged list.
    bool isWhole = false;
};

SummaryList parseSummaries(std::string_view text);

} // namespace twenty48
