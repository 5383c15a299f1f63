#pragma once

#include "core/notation/names.h"
#include "core/review/story.h"

namespace twenty48 {

inline constexpr Names<ReasonCode, reasonCodeCount> reasonNames{
    {"certain_loss", "risks_loss", "risks_loss_soon", "leaves_corner", "leaves_edge",
     "misses_corner", "risks_forced_move", "misses_pair", "misses_merge", "enters_middle",
     "strands_tile", "breaks_chain", "loosens_row", "parts_pair", "leaves_no_merge", "traps_tile",
     "crowds_board", "other"}};

inline constexpr Names<Habit, habitCount> habitNames{
    {"loses_corner", "neglects_row", "misses_merges", "scatters_tiles", "courts_danger"}};

} // namespace twenty48
