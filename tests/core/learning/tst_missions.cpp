#include "app/coaching/networks.h"
#include "core/coach/level.h"
#include "core/learning/course.h"
#include "core/learning/puzzle_drawing.h"
#include "tests/support/boards.h"
#include "tests/support/course_player.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace twenty48;
using namespace twenty48::test;

class MissionsTest : public QObject {
    Q_OBJECT

private slots:
    void theIdeaDecidesEachMission()
    {
        for (int index = 0; index < std::ssize(allMissions()); ++index) {
            const Mission& mission = allMissions()[index];
            const auto shareOf = [&](const CoursePlayer& player) {
                return successOf(mission, 0, 20,
                                 [&](const MissionRun& run) { return player.choose(run.board()); });
            };
            const auto [follower, other] = studentsOf(index);
            QVERIFY(mission.moves >= 10 && mission.moves <= 30);
            QVERIFY2(shareOf(follower) >= 0.85 && shareOf(other) <= 0.65, mission.name.data());
        }
    }

    void aHintNeverGivesUpWhatTheMissionGuards()
    {
        Coach coach({}, Networks::builtIn({}));
        for (const Mission& mission : allMissions()) {
            bool contradicts = false;
            successOf(mission, 0, 2, [&](const MissionRun& run) {
                const Advice plain = coach.advise(run.board(), {300, true});
                const Direction hint = run.narrow(plain).best.value_or(Direction::Left);
                contradicts = contradicts || run.narrow(plain).isForced() != plain.isForced();
                for (const Direction other : allDirections)
                    contradicts = contradicts || (!run.guards(hint) && run.guards(other) &&
                                                  plain.valueOf(other) > 0);
                return hint;
            });
            QVERIFY2(!contradicts, mission.name.data());
        }
    }

    void aTileThatLeavesHomeHasOneMoveToReturn()
    {
        MissionRun run({.name = "", .position = "0,0,0,0/0,0,0,0/0,0,0,0/128,16,0,0", .moves = 10},
                       1);
        QVERIFY(!run.play(Direction::Left) && run.play(Direction::Right));
        QVERIFY(!run.isGuarded() && run.outcome() == MissionRun::Outcome::Open);
        run.play(Direction::Up);
        QCOMPARE(run.outcome(), MissionRun::Outcome::LeftHome);
        QVERIFY(!run.play(Direction::Down));
        // Every open direction would have moved it.
        QVERIFY(!run.needlessDeparture());
        run.takeBack();
        QCOMPARE(run.movesLeft(), 9);
    }

    void eachStepHasANameOfItsOwnAndTheReleasedOnesStay()
    {
        std::set<std::string> names;
        for (const CourseStep& step : courseSteps())
            QVERIFY(names.insert(step.name).second);
        for (const char* released :
             {"corner", "row", "chain", "trouble", "perimeter-64", "snake-128"})
            QVERIFY(names.contains(released));
        for (const Chapter chapter : allChapters) {
            const GameSetup setup{
                .rules = {}, .start = gameStartOf(chapter), .origin = Origin::SetUp};
            QVERIFY(chapterEndedBy(setup) == chapter &&
                    setup.start.highestTile() < targetOf(chapter));
        }
    }

    void drawnPuzzlesDifferAndHaveOneAnswerWithReasonsAgainstTheRest()
    {
        Coach coach({}, Networks::builtIn({}));
        std::set<QString> boards;
        for (Seed seed = 0; seed < 10; ++seed) {
            const Tile level = Tile::fromExponent(7 + static_cast<int>(seed % 5));
            const Puzzle puzzle = drawPuzzle(coach, level, seed);
            QVERIFY(boards.insert(text(puzzle.board)).second &&
                    puzzle.board.highestTile() == level);
            QCOMPARE(coach.advise(puzzle.board, hintBudget).best, puzzle.best());
            for (const Direction direction : allDirections) {
                if (puzzle.lossOf(direction) && direction != puzzle.best())
                    QVERIFY(!puzzle.accepts(direction) &&
                            puzzle.reasonAgainst(direction).code != ReasonCode::Other);
            }
        }
    }

    void theLevelIsTheUsualTileOfTheLatestOwnGames()
    {
        Summaries games;
        QCOMPARE(puzzleLevelOf(games).value(), 256);
        for (const int exponent : {9, 12, 9, 8, 10, 6, 6, 6})
            games.emplace_back(GameSummary{.unassistedPeak = {100, Tile::fromExponent(exponent)},
                                           .moves = 100,
                                           .status = Status::Stuck});
        QCOMPARE(puzzleLevelOf(games).value(), 512);
    }
};

TWENTY48_SUITE(MissionsTest)
#include "tst_missions.moc"
