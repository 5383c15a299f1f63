#pragma once

#include "core/coach/network/network.h"

#include <functional>

namespace twenty48 {

/// The names of the files in core/coach/networks that suit a game.
std::vector<std::string> builtInFilesFor(const Variant& variant);

/// Reads those through `bytesOf`. Nothing if the game has no network, or a file is damaged.
std::optional<Network>
readBuiltInNetwork(const Variant& variant,
                   const std::function<std::string(const std::string& fileName)>& bytesOf);

} // namespace twenty48
