#pragma once

#include "core/learning/puzzle.h"
#include "core/notation/journal.h"
#include "core/review/habits.h"

#include <map>

namespace twenty48 {

struct ReviewedGame {
    std::uint64_t id = 0;
    std::int64_t startedMs = 0;
    int moves = 0;
    /// From 0 to 100.
    int accuracy = 0;
    std::optional<Habit> firstHabit{};
    std::optional<Habit> secondHabit{};
    /// Game::movesMade(), which tells a later way through a game from an earlier one. Older lines
    /// lack it.
    std::optional<int> movesMade{};
    /// Accuracies on different scales cannot be compared. Older lines lack it.
    int scale = 0;

    /// Of two reviews of a game, the one with the higher counts.
    std::array<int, 3> revision() const { return {movesMade.value_or(moves), moves, scale}; }
};

/// What a player has reviewed, tried and solved. It is made from lines that may come in any order
/// and more than once, so that copies of the file can simply be read together.
/// docs/file-formats.md has the format.
class LearningLog {
public:
    /// Whether a game says anything about how its player plays.
    static bool isWorthKeeping(const Journal& journal);
    /// As far as a summary can tell.
    static bool mayBeWorthKeeping(const GameSummary& game);

    /// For a complete review: its figures, and a drill for each key moment.
    static std::vector<std::string> linesOf(const Journal& journal, const Review& review);
    /// `exercise` is the name of a step of the course, or nameOf() a puzzle.
    static std::string lineOfAttempt(std::string_view exercise, bool isSolved, std::int64_t atMs);
    static std::string nameOf(const Puzzle& drill);

    /// Skips a line that it does not understand: a later release may have written it.
    void add(std::string line);

    bool hasReviewOf(std::uint64_t id, int movesMade, int moves) const;
    /// The oldest first.
    std::vector<ReviewedGame> recentGames(std::size_t count) const;
    bool isSolved(std::string_view exercise) const;
    /// Those never tried first, from the newest game back, and then the one tried longest ago.
    std::vector<Puzzle> unsolvedDrills() const;
    /// How many drills and drawn puzzles were last tried at that time or later.
    int puzzlesTriedSince(std::int64_t sinceMs) const;

private:
    /// Most are never played, so only what it takes to count them is parsed at first.
    struct Drill {
        std::string line;
        std::int64_t startedMs = 0;
        std::optional<int> movesMade;

        std::string_view name() const;
    };
    struct Attempts {
        bool isSolved = false;
        std::int64_t latestMs = 0;
    };

    Attempts attemptsAt(std::string_view exercise) const;
    /// Each once, and without those of a review that another has replaced.
    std::vector<const Drill*> openDrills() const;

    std::map<std::uint64_t, ReviewedGame> m_games;
    std::vector<Drill> m_drills;
    std::map<std::string, Attempts, std::less<>> m_attempts;
};

} // namespace twenty48
