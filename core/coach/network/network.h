#pragma once

#include "core/coach/neural/neural_weights.h"
#include "core/coach/ntuple/layout.h"
#include "core/rules/rules.h"

#include <optional>
#include <string>
#include <variant>

namespace twenty48 {

/// What the coach has learnt about one shape of board. N-tuple networks are for 4×4 and 5×5, and
/// neural ones for 3×3, 3×4 and 4×4.
struct Network {
    Shape shape;
    std::variant<NTupleWeights, NeuralWeights> weights;
    /// For TidyMoveAdviser. It has a file of its own.
    std::optional<NTupleWeights> order{};

    bool operator==(const Network&) const = default;
};

/// With two new tiles a move on three rows, little is left to chance, and a deep search with the
/// heuristic plays better than a network. 2×4 is solved.
constexpr bool hasNetwork(const Variant& variant)
{
    const int rows = variant.shape.rows;
    return rows == 3 ? variant.rules.spawnCount == 1 : rows == 4 || rows == 5;
}

/// Whether the coach has more than its heuristic, and so can grade moves.
constexpr bool canGrade(const Variant& variant)
{
    return hasNetwork(variant) || variant.shape == Shape{2, 4};
}

/// The name of the network that suits a game, such as "4x4-classic", if it has one. The odds
/// of a 4 and the scoring need no network of their own: the search follows the rules exactly.
std::optional<std::string> networkName(const Variant& variant);

} // namespace twenty48
