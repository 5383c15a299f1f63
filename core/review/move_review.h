#pragma once

#include "core/coach/coach.h"
#include "core/game/game.h"
#include "core/review/grade.h"
#include "core/review/reasons/reasons.h"

namespace twenty48 {

/// For each direction, from 0 to 1. One that is blocked has none, and only the best has 0.
using Losses = std::array<std::optional<float>, 4>;
/// Stands for the loss of a direction that is not judged. Any other is greater.
inline constexpr float unjudgedLoss = 0.0001F;

/// From 0 to 1, rising ever more slowly, so that one disaster does not outweigh a whole game.
double harmOf(double loss);

/// The coach's verdict on a move that was played. docs/review.md defines the figures.
struct MoveReview {
    Direction played = Direction::Left;
    /// The move played, if none is better.
    Direction best = Direction::Left;
    /// Whether no other direction changed the board.
    bool wasForced = false;
    /// Whether it ended the game, though another was safe and the coach would not have played it.
    bool wasFatal = false;
    Judgement judgement = Judgement::Sound;
    /// The tile that an endgame was solved for, if the exact chances of both moves are known.
    Tile target{};
    float bestChance = 0;
    float playedChance = 0;
    /// The chance that the tiles after it would end the game.
    float endingChance = 0;
    /// The weightiest, unless the move was the best.
    ReasonCode reason = ReasonCode::Other;
    /// Whether the best move would have made more room on a board that had next to none.
    bool leftBoardFull = false;
    Losses losses{};
    Value bestValue = 0;
    Value playedValue = 0;

    /// The value that the move lost.
    Value cost() const { return bestValue - playedValue; }
    /// The same, as a share from 0 to 1.
    double loss() const { return cost() > 0 ? static_cast<double>(cost()) / bestValue : 0; }
    bool isTrusted() const { return judgement == Judgement::Sound; }
    /// Never worse than good for a move that is not trusted.
    Grade grade() const;
    bool isFlagged() const { return grade() >= Grade::Inaccuracy; }

    bool operator==(const MoveReview&) const = default;
};

/// All that speak against a move. None if it was the best.
std::vector<Reason> reasonsAgainst(const MoveReview& move, const Board& before, const Rules& rules);

/// The coach must have been made for these rules. The result is meaningless if `stop` is set
/// meanwhile.
MoveReview reviewMove(Coach& coach, const Turn& turn, const Rules& rules,
                      const std::atomic<bool>* stop = nullptr);

} // namespace twenty48
