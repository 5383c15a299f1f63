#pragma once

#include "app/base/input_limits.h"
#include "core/game/summary.h"

#include <QString>

#include <span>
#include <vector>

namespace twenty48 {

// Lists of summaries, read and written in pieces so that their text is never in memory at once.

/// The sound lines among the first `limit` bytes. A file that cannot be read has none.
Summaries readSummaryFile(const QString& path, qint64 limit = limits::summaries);

/// For a cache: if it cannot be written, it is removed.
void writeSummaryCache(const QString& path, std::span<const SharedSummary> games);

} // namespace twenty48
