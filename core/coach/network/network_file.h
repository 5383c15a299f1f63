#pragma once

#include "core/coach/network/network.h"

#include <string_view>

namespace twenty48 {

// docs/file-formats.md has the format.

std::string writeNetwork(const Network& network);

/// Nothing if the bytes are damaged, or are no network.
std::optional<Network> readNetwork(std::string_view bytes);

} // namespace twenty48
