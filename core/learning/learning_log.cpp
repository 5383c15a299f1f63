#include "core/learning/learning_log.h"

#include "core/notation/fields.h"
#include "core/notation/position.h"
#include "core/review/review_names.h"
#include "core/review/story.h"

#include <cmath>
#include <limits>
#include <unordered_map>
#include <unordered_set>

namespace twenty48 {
namespace {

constexpr int leastMovesWorthKeeping = 30;
/// Raise it when the coach's accuracies change, so that recent games are reviewed again.
constexpr int accuracyScale = 1;
constexpr int lossSteps = 10'000;

struct DrillLine {
    std::int64_t startedMs = 0;
    Board board;
    Rules rules;
    Direction played = Direction::Left;
    std::array<std::optional<int>, 4> losses{};
    std::optional<int> movesMade{};
};

struct AttemptLine {
    std::string exercise;
    bool isSolved = false;
    std::int64_t atMs = 0;
};

void describe(auto& fields, ReviewedGame& game)
{
    fields.field("reviewed", game.id, 0U, anyId);
    fields.field("started", game.startedMs, 0, latestMs);
    fields.field("moves", game.moves, 0, std::numeric_limits<int>::max());
    fields.field("accuracy", game.accuracy, 0, 100);
    fields.optionalField("habit", game.firstHabit, habitNames);
    fields.optionalField("second-habit", game.secondHabit, habitNames);
    fields.optionalField("made", game.movesMade, 0, std::numeric_limits<int>::max());
    fields.optionalField("scale", game.scale, 0, std::numeric_limits<int>::max());
}

void describe(auto& fields, DrillLine& drill)
{
    fields.field("drill", drill.board);
    fields.field("started", drill.startedMs, 0, latestMs);
    describeRules(fields, drill.rules);
    fields.field("played", drill.played, directionNames);
    for (std::size_t move = 0; move < drill.losses.size(); ++move)
        fields.optionalField(directionNames.words.at(move), drill.losses.at(move), 0, lossSteps);
    fields.optionalField("made", drill.movesMade, 0, std::numeric_limits<int>::max());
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

/// The value of a field, without the cost of reading the others.
std::string_view peek(std::string_view line, std::string_view keyAndEquals)
{
    const std::size_t key = line.find(keyAndEquals);
    line.remove_prefix(key == std::string_view::npos ? line.size() : key + keyAndEquals.size());
    return takeUntil(' ', line);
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
           mayBeWorthKeeping(journal.summary());
}

bool LearningLog::mayBeWorthKeeping(const GameSummary& game)
{
    return !game.isImported && game.moves >= leastMovesWorthKeeping && !game.isPractice() &&
           canGradeMostOf(game.board, game.rules);
}

std::vector<std::string> LearningLog::linesOf(const Journal& journal, const Review& review)
{
    const JournalHeader& header = journal.header();
    const Game& game = journal.game();
    std::vector<std::string> lines;
    for (const int number : keyMomentsOf(review, game)) {
        const MoveReview move = review.move(number).value_or(MoveReview());
        const Puzzle puzzle = Puzzle::of(move, game.turn(number).before, game.setup().rules);
        DrillLine line{header.startedMs, puzzle.board, puzzle.rules, move.played};
        line.movesMade = game.movesMade();
        for (std::size_t index = 0; index < line.losses.size(); ++index) {
            if (const std::optional<float> loss = puzzle.losses.at(index))
                line.losses.at(index) = static_cast<int>(std::lround(*loss * lossSteps));
        }
        lines.push_back(format(line));
    }

    // Last, so that a game whose lines were cut short is reviewed again.
    ReviewedGame reviewed{header.id, header.startedMs, review.moveCount(),
                          static_cast<int>(review.accuracy())};
    reviewed.movesMade = game.movesMade();
    reviewed.scale = accuracyScale;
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

void LearningLog::add(std::string line)
{
    if (line.starts_with("drill=")) {
        const auto startedMs = parseNumber<std::int64_t>(peek(line, " started="));
        const auto movesMade = parseNumber<int>(peek(line, " made="));
        m_drills.push_back({std::move(line), startedMs.value_or(0), movesMade});
    } else if (const auto game = parse<ReviewedGame>(line)) {
        ReviewedGame& known = m_games[game->id];
        if (game->revision() >= known.revision())
            known = *game;
    } else if (const auto attempt = parse<AttemptLine>(line)) {
        Attempts& known = m_attempts[attempt->exercise];
        known = {known.isSolved || attempt->isSolved, std::max(known.latestMs, attempt->atMs)};
    }
}

bool LearningLog::hasReviewOf(std::uint64_t id, int movesMade, int moves) const
{
    const auto known = m_games.find(id);
    return known != m_games.end() &&
           known->second.revision() >= std::array{movesMade, moves, accuracyScale};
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
    std::vector<const Drill*> drills = openDrills();
    std::ranges::sort(drills, {}, [this](const Drill* drill) {
        return std::tuple(attemptsAt(drill->name()).latestMs, -drill->startedMs, drill->name());
    });
    std::vector<Puzzle> puzzles;
    for (const Drill* drill : drills) {
        const auto line = parse<DrillLine>(drill->line);
        if (const std::optional<Puzzle> puzzle = line ? puzzleOf(*line) : std::nullopt)
            puzzles.push_back(*puzzle);
    }
    return puzzles;
}

int LearningLog::puzzlesTriedSince(std::int64_t sinceMs) const
{
    // Only a puzzle has a position for its name.
    return static_cast<int>(std::ranges::count_if(m_attempts, [sinceMs](const auto& attempts) {
        return attempts.second.latestMs >= sinceMs && attempts.first.find('/') != std::string::npos;
    }));
}

std::vector<const LearningLog::Drill*> LearningLog::openDrills() const
{
    // A drill knows its game by when that started.
    std::unordered_map<std::int64_t, std::optional<int>> counting(m_games.size());
    for (const auto& [id, game] : m_games)
        counting[game.startedMs] = game.movesMade;
    std::unordered_set<std::string_view> names(m_drills.size());
    std::vector<const Drill*> drills;
    for (const Drill& drill : m_drills) {
        const auto review = counting.find(drill.startedMs);
        if ((review == counting.end() || review->second == drill.movesMade) &&
            !isSolved(drill.name()) && names.insert(drill.name()).second)
            drills.push_back(&drill);
    }
    return drills;
}

std::string_view LearningLog::Drill::name() const
{
    return peek(line, "drill=");
}

LearningLog::Attempts LearningLog::attemptsAt(std::string_view exercise) const
{
    const auto known = m_attempts.find(exercise);
    return known == m_attempts.end() ? Attempts() : known->second;
}

} // namespace twenty48
