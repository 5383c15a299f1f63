#pragma once

#include "core/review/review.h"

namespace twenty48 {

// What a review comes down to. docs/review.md has the rules.

/// A stretch of moves that decided a game.
struct TurningPoint {
    /// The numbers of its first and last moves.
    int from = 0;
    int to = 0;
    /// The move to look at. It may be one just before, that forced the first.
    int keyMove = 0;
    ReasonCode reason = ReasonCode::Other;
    /// The share of the prospects that it lost: 1 if the last ended the game.
    double loss = 0;
    /// The largest tile, if this is a time that it spent out of its corner.
    Tile exiled{};
    /// Whether the game later regained half of what it lost.
    bool wasMended = false;
    /// Whether no other did more to decide the game.
    bool isMain = false;

    bool isExile() const { return !exiled.isEmpty(); }

    bool operator==(const TurningPoint&) const = default;
};

/// Up to three, in the order of play.
std::vector<TurningPoint> turningPointsOf(const Review& review, const Game& game);

/// Their key moves, if those are flagged: the moves that there is a better one to find for.
std::vector<int> keyMomentsOf(const Review& review, const Game& game);

/// The weightiest against a move of the game, if it is flagged.
std::optional<Reason> flaggedReason(const Review& review, const Game& game, int number);

} // namespace twenty48
