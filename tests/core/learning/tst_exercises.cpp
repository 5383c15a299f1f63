#include "app/coaching/networks.h"
#include "core/coach/exact/forced_loss.h"
#include "core/coach/level.h"
#include "core/learning/course.h"
#include "core/learning/endgame_drill.h"
#include "core/learning/learning_log.h"
#include "tests/support/boards.h"
#include "tests/support/simulated_players.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

Solution solutionOf(const Board& board, const EndgameProblem& problem)
{
    static EndgameSolver solver({});
    return solver.solve(board, problem).value_or(Solution());
}

struct SolvedDrill : EndgameDrill {
    SolvedDrill(const EndgameStart& start, Seed seed)
        : EndgameDrill(start.board(), {}, start.problem(),
                       solutionOf(start.board(), start.problem()), seed),
          problem(start.problem())
    {
    }

    EndgameProblem problem;

    bool tryToPlay(Direction direction)
    {
        const std::optional<Turn> turn = turnOf(direction);
        if (turn)
            play(*turn, makesTarget(*turn) ? Solution() : solutionOf(turn->after(), problem));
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
        for (const Chapter chapter : allChapters) {
            for (const Puzzle& step : lessonOf(chapter)) {
                const Advice advice = coach.advise(step.board, hintBudget);
                const QByteArray position = text(step.board).toUtf8();
                QVERIFY2(step.accepts(advice.best.value_or(Direction::Left)), position);
                for (const Direction direction : allDirections) {
                    const std::optional<double> loss = advice.lossOf(direction);
                    QVERIFY2(step.accepts(direction) == (loss && gradeOf(*loss) <= Grade::Good),
                             position);
                    if (loss && !step.accepts(direction))
                        QVERIFY2(step.reasonAgainst(direction).code != ReasonCode::Other, position);
                }
            }
        }
    }

    // In the order of the texts in course_wording.cpp.
    void whatEachStepSaysOfItsAnswerIsTrue()
    {
        using Claim = std::function<bool(const Board&, const Board&)>;
        const Cells bottomRow{12, 13, 14, 15};
        const Claim isAtHome = [](auto&, const Board& after) { return anchorOf(after) == 12; };
        const Claim locksRow = [&](const Board& before, const Board& after) {
            return !isLocked(before, bottomRow) && isLocked(after, bottomRow);
        };
        const auto pairs = [](int tile) -> Claim {
            return [tile](auto&, const Board& after) {
                const Cells pair = largestPairOf(after);
                return !pair.empty() && after[pair.front()].value() == tile &&
                       anchorOf(after) == 12;
            };
        };
        const Claim feedsChain = [&](const Board& before, const Board& after) {
            const auto isLink = [&](Cell cell) {
                return before[cell] == before[cell + 1].doubled();
            };
            return isLink(12) && isLink(13) && isLink(14) && pairs(32)(before, after);
        };
        const Claim joinsTwoPairs = [](const Board& before, const Board& after) {
            return after.emptyCount() == before.emptyCount() + 2;
        };
        const Claim leavesMoreThanUp = [](auto&, const Board& after) {
            return anchorOf(after) == 12 &&
                   chanceAfterSpawns(after, {}, [](const Board& next) {
                       return std::ranges::none_of(
                           std::array{Direction::Left, Direction::Right, Direction::Down},
                           [&](Direction way) { return slide(next, way, {}).moved; });
                   }) == 0;
        };
        const Claim isSafe = [](const Board& before, const Board& after) {
            return before.emptyCount() == 1 && chanceOfEnding(after, {}) == 0;
        };
        const auto puts = [](int tile, Cell cell) -> Claim {
            return [=](const Board& before, const Board& after) {
                return before[cell].value() != tile && after[cell].value() == tile &&
                       anchorOf(after) == 12;
            };
        };
        const std::vector claims{isAtHome,     isAtHome,      isAtHome,         locksRow,
                                 pairs(16),    locksRow,      feedsChain,       pairs(32),
                                 pairs(128),   joinsTwoPairs, leavesMoreThanUp, isSafe,
                                 puts(32, 11), puts(64, 11),  puts(128, 15)};
        auto claim = claims.begin();
        for (const Chapter chapter : allChapters) {
            for (const Puzzle& step : lessonOf(chapter)) {
                for (const Direction direction : allDirections) {
                    const Slide slid = slide(step.board, direction, {});
                    QVERIFY2(step.accepts(direction) ==
                                 (slid.moved && (*claim)(step.board, slid.board)),
                             qPrintable(text(step.board)));
                }
                ++claim;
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

    void aDirectionThatTheCoachCannotJudgeSolvesNoPuzzle()
    {
        Game game = gameFrom("32768,16384,8192,4/4096,2048,1024,0/512,256,128,2/16,8,8,8");
        game.keepGoing();
        game.play(Direction::Up);
        const MoveReview move = reviewOf(game).move(1).value_or(MoveReview());
        const Puzzle puzzle = Puzzle::of(move, game.setup().start, {});
        QVERIFY(!puzzle.isJudged(Direction::Right) && !puzzle.accepts(Direction::Right));
        QVERIFY(puzzle.isJudged(Direction::Down) && puzzle.accepts(Direction::Left));
    }

    void anAccuracyOnAnOlderScaleGivesWayToANewOne()
    {
        LearningLog log;
        const std::string older = "reviewed=1 started=0 moves=40 accuracy=90 made=40";
        log.add(older);
        QVERIFY(log.recentGames(1).at(0).accuracy == 90 && !log.hasReviewOf(1, 40, 40));
        log.add("reviewed=1 started=0 moves=40 accuracy=70 made=40 scale=1");
        log.add(older);
        QVERIFY(log.recentGames(1).at(0).accuracy == 70 && log.hasReviewOf(1, 40, 40));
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
