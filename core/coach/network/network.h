#pragma once

#include "core/rules/rules.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace twenty48 {

/// The weights of an n-tuple network, in the order that Features numbers them.
struct Network {
    int size = Board::defaultSize;
    std::vector<std::int16_t> weights;

    bool operator==(const Network&) const = default;
};

/// The name of the network that suits a game, such as "4x4-classic", if its size has any. The odds
/// of a 4 and the scoring need no network of their own: the search follows the rules exactly.
std::optional<std::string> networkName(const Variant& variant);

} // namespace twenty48
