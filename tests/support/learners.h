#pragma once

#include "core/coach/coach.h"
#include "core/game/game.h"

#include <functional>
#include <optional>
#include <string>

namespace twenty48::test {

/// A simulated player who does not look ahead, and makes one move in thirty at random. No network
/// was trained on either.
enum class Learner : std::uint8_t {
    Cornerer, ///< Builds a snake from the corner that its tiles are nearest when it starts.
    Smoother  ///< Likes any board whose neighbours are alike.
};

inline constexpr std::array allLearners{Learner::Cornerer, Learner::Smoother};

/// Shown each board and the learner's move, it returns the move to make.
using Mentor = std::function<Direction(const Board&, Direction)>;

/// Plays until the game is lost, or for `mostMoves`. Returns how many moves it made.
int playAs(Learner learner, Board& board, const Rules& rules, int mostMoves, Random& random,
           const Mentor& mentor = {});

/// A whole game of 4×4 classic.
Game learnersGame(Learner learner, Seed seed);

/// A board, and each learner's chance to last after each direction that is not blocked.
struct LearnersBoard {
    Board board;
    std::array<std::array<std::optional<double>, 4>, 2> chances{};

    /// For both learners, it keeps under 87% of what one other direction keeps.
    bool isHarmful(Direction direction) const;
    /// For both, it keeps over 98% of the best.
    bool isHarmless(Direction direction) const;
};

/// Plays that many games after each direction, of which some last `moves` more moves.
LearnersBoard tryOut(const Board& board, const Rules& rules, int games, int moves, Seed seed);

/// How a coach's hints compare with what became of the learners.
struct Agreement {
    int boards = 0;
    int harmfulHints = 0;
    int harmful = 0;
    int harmfulCalledGood = 0;
    int harmless = 0;
    int harmlessFlagged = 0;
};

Agreement agreementOf(Coach& coach, const std::vector<LearnersBoard>& boards);

/// A line is a position, then each learner's chances after up, down, left and right.
std::vector<LearnersBoard> readLearnersBoards(const std::string& path);

} // namespace twenty48::test
