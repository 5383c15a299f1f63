#include "core/learning/learning_log.h"

#include "core/notation/fields.h"
#include "core/notation/position.h"
#include "core/review/review_names.h"

#include <cmath>
#include <limits>

namespace twenty48 {
namespace {

constexpr int leastMovesWorthKeeping = 30;
constexpr int lossSteps = 10'000;

struct DrillLine {
    std::int64_t startedMs = 0;
    Board board;
    Rules rules;
    Direction played = Direction::Left;
    std::array<std::optional<int>, 4> losses{};
};

struct AttemptLine {
    std::string exercise;
    bool isSolved = false;
    std::int64_t atMs = 0;
};

void describe(auto& fields, ReviewedGame& game)
{
    fields.field("reviewed", game.id, 0U, std::numeric_limits<std::uint64_t>::max());
    fields.field("started", game.startedMs, 0, latestMs);
    fields.field("moves", game.moves, 0, std::numeric_limits<int>::max());
    fields.field("accuracy", game.accuracy, 0, 100);
    fields.optionalField("habit", game.firstHabit, habitNames);
    fields.optionalField("second-habit", game.secondHabit, habitNames);
}

void describe(auto& fields, DrillLine& drill)
{
    fields.field("drill", drill.board);
    fields.field("started", drill.startedMs, 0, latestMs);
    describeRules(fields, drill.rules);
    fields.field("played", drill.played, directionNames);
    for (std::size_t move = 0; move < drill.losses.size(); ++move)
        fields.optionalField(directionNames.words.at(move), drill.losses.at(move), 0, lossSteps);
}

void describe(auto& fields, AttemptLine& attempt)
{
    fields.field("tried", attempt.exercise);
    fields.field("solved", attempt.isSolved, flagNames);
    fields.field("at", attempt.atMs, 0, latestMs);
}

template <typename Line> std::string format(Line line)
{
    FieldWriter fields;
    describe(fields, line);
    return fields.line();
}

template <typename Line> std::optional<Line> parse(std::string_view text)
{
    Line line;
    FieldReader fields(text);
    describe(fields, line);
    return fields.succeeded() ? std::optional(line) : std::nullopt;
}

/// Nothing unless the moves that have a loss are those that the board allows, and one solves it.
std::optional<Puzzle> puzzleOf(const DrillLine& line)
{
    Puzzle puzzle{.board = line.board, .rules = line.rules, .played = line.played};
    for (std::size_t move = 0; move < line.losses.size(); ++move) {
        const std::optional<int> loss = line.losses.at(move);
        if (loss.has_value() != slide(line.board, allDirections.at(move), line.rules).moved)
            return std::nullopt;
        if (loss)
            puzzle.losses.at(move) = static_cast<float>(*loss) / lossSteps;
    }
    const bool isSound = puzzle.lossOf(line.played) && puzzle.accepts(puzzle.best());
    return isSound ? std::optional(puzzle) : std::nullopt;
}

} // namespace

bool LearningLog::isWorthKeeping(const Journal& journal)
{
    const Game& game = journal.game();
    return game.isPlayersOwn() && game.moveCount() >= leastMovesWorthKeeping &&
           mayBeWorthKeeping(journal.summary({}));
}

bool LearningLog::mayBeWorthKeeping(const GameSummary& game)
{
    return !game.isImported && game.moves >= leastMovesWorthKeeping &&
           game.playerPeak() == game.peak() && canGrade(game.variant());
}

std::vector<std::string> LearningLog::linesOf(const Journal& journal, const Review& review)
{
    const JournalHeader& header = journal.header();
    const Game& game = journal.game();
    std::vector<std::string> lines;
    for (const int number : keyMomentsOf(review)) {
        const MoveReview move = review.move(number).value_or(MoveReview());
        const Puzzle puzzle = Puzzle::of(move, game.turn(number).before, game.setup().rules);
        DrillLine line{header.startedMs, puzzle.board, puzzle.rules, move.played};
        for (std::size_t index = 0; index < line.losses.size(); ++index) {
            if (const std::optional<float> loss = puzzle.losses.at(index))
                line.losses.at(index) = static_cast<int>(std::lround(*loss * lossSteps));
        }
        lines.push_back(format(line));
    }

    // Last, so that a game whose lines were cut short is reviewed again.
    ReviewedGame reviewed{header.id, header.startedMs, review.moveCount(),
                          static_cast<int>(review.accuracy())};
    for (const HabitCount& each : habitsOf(review))
        (reviewed.firstHabit ? reviewed.secondHabit : reviewed.firstHabit) = each.habit;
    lines.push_back(format(reviewed));
    return lines;
}

std::string LearningLog::lineOfAttempt(std::string_view exercise, bool isSolved, std::int64_t atMs)
{
    return format(AttemptLine{std::string(exercise), isSolved, atMs});
}

std::string LearningLog::nameOf(const Puzzle& drill)
{
    return formatPosition(drill.board);
}

void LearningLog::add(std::string_view line)
{
    if (const auto game = parse<ReviewedGame>(line)) {
        ReviewedGame& known = m_games[game->id];
        if (game->moves >= known.moves)
            known = *game;
    } else if (const auto attempt = parse<AttemptLine>(line)) {
        Attempts& known = m_attempts[attempt->exercise];
        known = {known.isSolved || attempt->isSolved, std::max(known.latestMs, attempt->atMs)};
    } else if (const auto drill = parse<DrillLine>(line)) {
        if (const std::optional<Puzzle> puzzle = puzzleOf(*drill))
            m_drills[nameOf(*puzzle)] = {*puzzle, drill->startedMs};
    }
}

bool LearningLog::hasReviewOf(std::uint64_t id, int moves) const
{
    const auto known = m_games.find(id);
    return known != m_games.end() && known->second.moves >= moves;
}

std::vector<ReviewedGame> LearningLog::recentGames(std::size_t count) const
{
    std::vector<ReviewedGame> games;
    games.reserve(m_games.size());
    for (const auto& [id, game] : m_games)
        games.push_back(game);
    std::ranges::stable_sort(games, {}, &ReviewedGame::startedMs);
    return {games.end() - static_cast<std::ptrdiff_t>(std::min(count, games.size())), games.end()};
}

bool LearningLog::isSolved(std::string_view exercise) const
{
    return attemptsAt(exercise).isSolved;
}

std::vector<Puzzle> LearningLog::unsolvedDrills() const
{
    std::multimap<std::pair<std::int64_t, std::int64_t>, const Puzzle*> inOrder;
    for (const auto& [name, drill] : m_drills) {
        if (const Attempts attempts = attemptsAt(name); !attempts.isSolved)
            inOrder.emplace(std::pair(attempts.latestMs, -drill.startedMs), &drill.puzzle);
    }
    std::vector<Puzzle> puzzles;
    puzzles.reserve(inOrder.size());
    for (const auto& [rank, puzzle] : inOrder)
        puzzles.push_back(*puzzle);
    return puzzles;
}

int LearningLog::solvedDrillCount() const
{
    return static_cast<int>(std::ranges::count_if(
        m_drills, [this](const auto& drill) { return isSolved(drill.first); }));
}

LearningLog::Attempts LearningLog::attemptsAt(std::string_view exercise) const
{
    const auto known = m_attempts.find(exercise);
    return known == m_attempts.end() ? Attempts() : known->second;
}

} // namespace twenty48
