// Checks with simulated players that the advice works. Exits with 1 if a figure misses its limit.
// docs/learning.md has the method and the results.

#include "app/coaching/networks.h"
#include "core/review/review_names.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/replays.h"
#include "tests/support/simulated_players.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Not used in tuning.
constexpr Seed firstSeed = 2048;

constexpr Names<Strategy, 6> strategyNames{
    {"random", "swirl", "down and left", "most points", "tidiest", "course"}};

void playStrategy(Strategy strategy)
{
    constexpr int games = 1000;
    constexpr int reviewedGames = 20;
    int wins = 0;
    int flagged = 0;
    int unexplained = 0;
    double accuracy = 0;
    for (int index = 0; index < games; ++index) {
        const Game game = simulatedGame(strategy, firstSeed + index);
        wins += game.board().highestTile().value() >= 1024;
        if (index >= reviewedGames)
            continue;
        const Review review = reviewOf(game);
        accuracy += review.accuracy() / reviewedGames;
        for (int number = 1; number <= review.moveCount(); ++number) {
            const MoveReview move = review.move(number).value_or(MoveReview());
            flagged += move.isFlagged();
            unexplained += move.isFlagged() && move.reason == ReasonCode::Other;
        }
    }
    const std::string name(strategyNames.of(strategy));
    report((name + ": reached 1024").c_str(), 100.0 * wins / games, "%");
    report((name + ": accuracy").c_str(), accuracy, "%");
    report((name + ": no reason, of " + std::to_string(flagged) + " flagged").c_str(),
           100.0 * unexplained / flagged, "%", 20);
}

constexpr int gamesPerHabit = 40;
constexpr int movesPerGame = 800;

void diagnose(Habit habit)
{
    int named = 0;
    int namedFirst = 0;
    for (int index = 0; index < gamesPerHabit; ++index) {
        const auto habits =
            habitsOf(reviewOf(gameWithHabit(habit, firstSeed + index, movesPerGame)));
        named += std::ranges::count(habits, habit, &HabitCount::habit) > 0;
        namedFirst += !habits.empty() && habits.front().habit == habit;
    }
    const std::string name(habitNames.of(habit));
    report((name + ": named first").c_str(), 100.0 * namedFirst / gamesPerHabit, "%");
    report((name + ": not named").c_str(), 100 - 100.0 * named / gamesPerHabit, "%", 25);
}

void diagnoseTheCoach()
{
    int named = 0;
    for (int index = 0; index < gamesPerHabit; ++index) {
        const GameSetup setup = GameSetup::dealt({}, firstSeed + index);
        named += !habitsOf(reviewOf(coachedGame(setup, movesPerGame, 0, 300))).empty();
    }
    report("the coach: given a habit", 100.0 * named / gamesPerHabit, "%", 10);
}

} // namespace

int main()
{
    const auto keptLoaded = Networks::builtIn({});
    for (std::size_t strategy = 0; strategy < strategyNames.words.size(); ++strategy)
        playStrategy(static_cast<Strategy>(strategy));
    for (std::size_t habit = 0; habit < habitCount; ++habit)
        diagnose(static_cast<Habit>(habit));
    diagnoseTheCoach();
    return hasMissedALimit ? 1 : 0;
}
