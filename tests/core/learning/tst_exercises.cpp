#include "app/coaching/networks.h"
#include "core/coach/level.h"
#include "core/learning/course.h"
#include "core/learning/endgame_drill.h"
#include "tests/support/boards.h"
#include "tests/support/simulated_players.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

Solution solutionOf(const Board& board)
{
    static EndgameSolver solver({});
    return solver.solve(board).value_or(Solution());
}

struct SolvedDrill : EndgameDrill {
    SolvedDrill(const EndgameStart& start, Seed seed)
        : EndgameDrill(start, solutionOf(start.board()), seed)
    {
    }

    bool tryToPlay(Direction direction)
    {
        const std::optional<Turn> turn = turnOf(direction);
        if (turn)
            play(*turn, makesTarget(*turn) ? Solution() : solutionOf(turn->after()));
        return turn.has_value();
    }
};

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void theCoachAgreesWithEveryLessonAndEachWrongMoveHasAReason()
    {
        Coach coach({}, Networks::builtIn({}));
        for (const Lesson lesson : allLessons) {
            for (const Puzzle& step : stepsOf(lesson)) {
                const Advice advice = coach.advise(step.board, hintBudget);
                const QByteArray position = text(step.board).toUtf8();
                QVERIFY2(step.accepts(step.best()), position);
                for (const Direction direction : allDirections) {
                    if (step.accepts(direction))
                        QVERIFY2(advice.lossOf(direction) < 0.02, position);
                    else if (step.lossOf(direction))
                        QVERIFY2(step.reasonAgainst(direction).code != ReasonCode::Other, position);
                }
            }
        }
    }

    void theCoursesRulesReach1024FarMoreOften()
    {
        const auto winsOf = [](Strategy strategy) {
            int wins = 0;
            for (Seed seed = 0; seed < 20; ++seed)
                wins += simulatedGame(strategy, seed, 600).board().highestTile().value() >= 1024;
            return wins;
        };
        QVERIFY(winsOf(Strategy::Course) >= 6);
        QCOMPARE(winsOf(Strategy::MostPoints), 0);
    }

    void aPuzzleAcceptsAnyMoveThatIsGoodEnough()
    {
        const MoveReview move{.played = Direction::Up,
                              .best = Direction::Right,
                              .losses = {0.019F, 0, 0.3F, std::nullopt}};
        const Puzzle puzzle = Puzzle::of(move, board("0,0,0/0,0,0/0,2,0"), {});
        QCOMPARE(puzzle.best(), Direction::Right);
        QVERIFY(puzzle.accepts(Direction::Left) && puzzle.accepts(Direction::Right));
        QVERIFY(!puzzle.accepts(Direction::Up) && !puzzle.accepts(Direction::Down));
    }

    void perfectPlayKeepsAllItsChancesInEveryEndgame()
    {
        for (const EndgameStart& start : endgameStarts) {
            SolvedDrill drill(start, 0);
            QVERIFY(drill.solution().bestChance() > 0.7);
            int made = 0;
            for (Seed seed = 0; seed < 20; ++seed) {
                drill.restart(seed);
                while (drill.outcome() == EndgameDrill::Outcome::Open)
                    QVERIFY(drill.tryToPlay(drill.solution().best()));
                QCOMPARE(drill.accuracy(), 1.0);
                made += drill.outcome() == EndgameDrill::Outcome::Made;
            }
            QVERIFY(made >= 12);
        }
    }

    void anEndgameRefusesToMoveAWallAndCanBeTakenBack()
    {
        SolvedDrill drill(endgameStarts.front(), 1);
        const Solution first = drill.solution();
        QVERIFY(!drill.tryToPlay(Direction::Up));
        while (drill.outcome() == EndgameDrill::Outcome::Open) {
            QVERIFY(
                drill.tryToPlay(std::ranges::min(allDirections, {}, [&drill](Direction direction) {
                    return drill.solution()
                        .chances.at(static_cast<std::size_t>(direction))
                        .value_or(2);
                })));
        }
        QCOMPARE(drill.outcome(), EndgameDrill::Outcome::Failed);
        QVERIFY(drill.accuracy() < 0.5 && !drill.tryToPlay(Direction::Left));
        while (!drill.steps().empty())
            drill.takeBack();
        QCOMPARE(drill.solution(), first);
    }
};

TWENTY48_SUITE(ExercisesTest)
#include "tst_exercises.moc"
