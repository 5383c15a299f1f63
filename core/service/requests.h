#pragma once

#include "core/coach/exact/endgame.h"
#include "core/learning/puzzle.h"
#include "core/review/parallel_grading.h"

#include <variant>

// What is asked of the coach, and what it answers. All are plain values, because in a browser they
// travel to a worker and back.
namespace twenty48 {

/// Answered by an Advice. If the budget compares all directions, an ExactAdvice follows.
struct AdviceRequest {
    Board board;
    Rules rules;
    Budget budget;
};

/// Answered by a Solution, which has no chances if the board cannot be solved.
struct SolveRequest {
    Board board;
    Rules rules;
    EndgameProblem problem;
};

/// Answered by the MoveReview of that one move.
struct MoveRequest {
    Turn turn;
    Rules rules;
};

/// Answered by GradedMoves, about ten times a second, until every move is done.
struct GradeRequest {
    Game game;
    std::vector<int> moveNumbers;
};

/// Answered by a Puzzle, as from drawPuzzle().
struct PuzzleRequest {
    Tile level;
    Seed seed = 0;
};

/// The same advice as before, unless the position could be solved.
struct ExactAdvice {
    Advice advice;
};

using GradedMoves = std::vector<GradedMove>;

using CoachRequest =
    std::variant<AdviceRequest, SolveRequest, MoveRequest, GradeRequest, PuzzleRequest>;
using CoachAnswer = std::variant<Advice, ExactAdvice, Solution, MoveReview, GradedMoves, Puzzle>;

/// The variant whose network a request needs, if any.
inline std::optional<Variant> variantOf(const CoachRequest& request)
{
    if (const auto* advice = std::get_if<AdviceRequest>(&request))
        return Variant{advice->board.shape(), advice->rules};
    if (const auto* move = std::get_if<MoveRequest>(&request))
        return Variant{move->turn.before.shape(), move->rules};
    if (const auto* grade = std::get_if<GradeRequest>(&request))
        return grade->game.setup().variant();
    if (std::holds_alternative<PuzzleRequest>(request))
        return Variant();
    return std::nullopt;
}

} // namespace twenty48
