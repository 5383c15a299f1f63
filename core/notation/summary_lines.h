#pragma once

#include "core/game/summary.h"

#include <span>
#include <string_view>
#include <vector>

namespace twenty48 {

/// The content of a line, without its checksum.
std::string formatSummary(const GameSummary& game);
std::optional<GameSummary> parseSummary(std::string_view content);

/// One checked line a game. Reading skips all other lines.
std::string formatSummaries(std::span<const SharedSummary> games);
Summaries parseSummaries(std::string_view text);

} // namespace twenty48
