#pragma once

#include "core/notation/replays/replay.h"

namespace twenty48 {

// The binary replays of 2048next and 2048EndgameTablebase.

inline constexpr std::string_view rpl1Mark = "RPL1";

ReplayReading readRpl1(std::string_view bytes, const ReplayOptions& options);

} // namespace twenty48
