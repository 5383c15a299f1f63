// Plays every mission, and whole games, with simulated students. Exits with 1 if a figure misses
// its limit. docs/learning.md has the method and the results.

#include "app/coaching/networks.h"
#include "core/coach/level.h"
#include "core/learning/course.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/course_player.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Not used in choosing the boards, or in tuning the player.
constexpr Seed firstSeed = 20'480'000;

void playMission(int index, Coach& coach)
{
    const Mission& mission = allMissions()[index];
    const auto percentOf = [&](const CoursePlayer& player) {
        return 100 * successOf(mission, firstSeed, 1000,
                               [&](const MissionRun& run) { return player.choose(run.board()); });
    };
    const auto [follower, other] = studentsOf(index);
    const std::string name(mission.name);
    report((name + ": fails with the idea").c_str(), 100 - percentOf(follower), "%", 5);
    report((name + ": succeeds without it").c_str(), percentOf(other), "%", 55);

    int hints = 0;
    int contradictions = 0;
    int overruled = 0;
    const double hinted = successOf(mission, firstSeed, 100, [&](const MissionRun& run) {
        const Advice plain = coach.advise(run.board(), hintBudget);
        const Direction hint = run.narrow(plain).best.value_or(Direction::Left);
        ++hints;
        contradictions +=
            !run.guards(hint) && std::ranges::any_of(allDirections, [&](Direction way) {
                return run.guards(way) && plain.valueOf(way) > 0;
            });
        overruled += gradeOf(plain.lossOf(hint).value_or(0)) > Grade::Good;
        return hint;
    });
    report((name + ": fails by hints alone").c_str(), 100 - 100 * hinted, "%", 25);
    report((name + ": hints against the lesson").c_str(), contradictions, "", 0.5);
    report((name + ": hints that a game would flag").c_str(), 100.0 * overruled / hints, "%");
}

void playGames(const char* name, Idea latest, double mostLost)
{
    constexpr int games = 300;
    const CoursePlayer player(latest);
    int lost = 0;
    for (Seed seed = firstSeed; seed < firstSeed + games; ++seed) {
        Board board = dealStart({}, seed);
        for (int number = 1; canMove(board) && board.highestTile() < winningTile; ++number)
            board = dealTurn(board, player.choose(board), {}, seed, number).after();
        lost += board.highestTile() < winningTile;
    }
    report((std::string(name) + ": never made 2048").c_str(), 100.0 * lost / games, "%", mostLost);
}

} // namespace

int main()
{
    Coach coach({}, Networks::builtIn({}));
    for (int index = 0; index < std::ssize(allMissions()); ++index)
        playMission(index, coach);
    playGames("one chapter", Idea::Corner, 100);
    playGames("two chapters", Idea::OrderedRow, 100);
    playGames("three chapters", Idea::Chain, 100);
    playGames("four chapters", Idea::Up, 100);
    playGames("the whole course", Idea::Turn, 50);
    return hasMissedALimit ? 1 : 0;
}
