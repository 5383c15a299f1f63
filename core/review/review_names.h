#pragma once

#include "core/notation/names.h"
#include "core/review/habits.h"

namespace twenty48 {

inline constexpr Names<ReasonCode, reasonCodeCount> reasonNames{
    {"certain_loss",  "risks_loss",        "risks_loss_soon", "leaves_corner",   "leaves_edge",
     "misses_corner", "risks_forced_move", "misses_pair",     "misses_merge",    "enters_middle",
     "strands_tile",  "breaks_chain",      "loosens_row",     "parts_pair",      "leaves_no_merge",
     "traps_tile",    "crowds_board",      "prepares_less",   "merges_too_soon", "other"}};

/// For a Merit, by the reason that it avoids.
inline constexpr Names<ReasonCode, reasonCodeCount> meritNames{
    {"stays_alive",   "avoids_loss",        "lessens_risk",    "keeps_corner", "keeps_edge",
     "takes_corner",  "avoids_forced_move", "pairs_tiles",     "merges_tiles", "avoids_middle",
     "supports_tile", "links_chain",        "locks_row",       "nears_pair",   "leaves_merge",
     "avoids_trap",   "makes_room",         "prepares_merges", "saves_merge",  "other"}};

inline constexpr Names<Habit, habitCount> habitNames{
    {"loses_corner", "neglects_row", "misses_merges", "scatters_tiles", "courts_danger"}};

} // namespace twenty48
