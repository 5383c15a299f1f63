#include "app/coaching/networks.h"
#include "app/messages/review_wording.h"
#include "core/coach/exact/endgame.h"
#include "core/coach/level.h"
#include "core/review/parallel_grading.h"
#include "tests/support/boards.h"
#include "tests/support/replays.h"
#include "tests/support/simulated_players.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

void complete(Review& review, const Game& game, int threads, bool stopsEarly = false)
{
    std::atomic<bool> stop = false;
    const auto take = [&](const GradedMove& move) {
        review.set(move.number, move.review);
        stop = stopsEarly;
    };
    gradeMoves(game, review.ungradedMoves(), Networks::builtIn(game.setup().variant()), threads,
               take, &stop);
}

Review reviewOfMove(const QString& position, Direction direction)
{
    Game game = gameFrom(position);
    game.keepGoing();
    game.play(direction);
    return reviewOf(game);
}

MoveReview firstMoveOf(const Review& review)
{
    return review.move(1).value_or(MoveReview{.judgement = Judgement::Unsure});
}

/// One entry a move, each the best value and the played one in percent, for a game that was lost.
Review lostGame(const std::vector<std::pair<int, int>>& values)
{
    const Game game = coachedGame(GameSetup::dealt({}, 1), 1000, 100);
    Review review(game);
    for (int back = 0; back < game.moveCount(); ++back) {
        const auto [best, played] =
            values.at(std::max(0, static_cast<int>(values.size()) - 1 - back));
        review.set(game.moveCount() - back,
                   {.best = best == played ? Direction::Left : Direction::Up,
                    .losses = {0, 1},
                    .bestValue = fullValue / 100 * best,
                    .playedValue = fullValue / 100 * played});
    }
    return review;
}

/// Tries every single tile that can follow.
int waysToEnd(const Board& slid)
{
    int ways = 0;
    for (Cell cell = 0; cell < slid.cellCount(); ++cell) {
        for (const Tile tile : {tileTwo, tileFour}) {
            Board next = slid;
            next[cell] = tile;
            ways += slid[cell].isEmpty() && !canMove(next);
        }
    }
    return ways;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    /// Keeps it loaded from one test to the next.
    std::shared_ptr<const Network> m_network = Networks::builtIn({});

private slots:
    void aMoveThatLosesAtOnceIsABlunderIfASafeOneExists()
    {
        int checked = 0;
        for (Seed seed = 0; checked < 60; ++seed) {
            const Variant variant{Shape::square(seed % 3 == 0 ? 3 : 4)};
            const Game game = coachedGame(GameSetup::dealt(variant, seed), 1000, 100);
            const Turn last = game.turn(game.moveCount());
            const auto isSafe = [&last](Direction direction) {
                const Slide other = slide(last.before, direction, {});
                return other.moved && waysToEnd(other.board) == 0;
            };
            if (std::ranges::none_of(allDirections, isSafe))
                continue;
            Coach coach(variant, Networks::builtIn(variant));
            const MoveReview move = reviewMove(coach, last, variant.rules);
            const bool wasCertain = waysToEnd(last.slide.board) == 2;
            if (wasCertain || move.played != move.best) {
                QVERIFY2(move.grade() == Grade::Blunder, qPrintable(text(last.before)));
                QVERIFY(wasCertain ? move.loss() == 1 : move.loss() >= 0.3);
                QCOMPARE(move.losses.at(static_cast<std::size_t>(move.played)),
                         static_cast<float>(move.loss()));
                ++checked;
            }
        }
    }

    void perfectEndgameMovesAreNotFlagged()
    {
        EndgameSolver solver({});
        Game game({.rules = {}, .seed = 2, .start = turned(board(perimeterEndgame), 5)});
        game.keepGoing();
        for (auto problem = endgameOf(game.board());
             problem && problem->target.value() == 128 && !game.isOver();
             problem = endgameOf(game.board()))
            QVERIFY(game.play(solver.solve(game.board(), *problem).value_or(Solution()).best()));
        QVERIFY(game.moveCount() > 40);
        QVERIFY(reviewOf(game).costliestMoves().empty());
    }

    void nearlyEqualEndgameMovesAreAllGood()
    {
        for (const Direction direction : allDirections) {
            const Review review =
                reviewOfMove("16384,8192,1024,4/4096,2048,512,2/256,128,4,2/4,2,2,0", direction);
            QVERIFY(firstMoveOf(review).isTrusted() && firstMoveOf(review).loss() < 0.01);
        }
    }

    void aSolvedMoveIsExplainedByItsChance()
    {
        const QString position = "2,4096,8192,32768/4,512,2048,1024/0,64,64,256/2,0,2,8";
        QCOMPARE(ReviewWording::explanation(firstMoveOf(reviewOfMove(position, Direction::Up))),
                 "Up: 81% to make 256. No move does better.");
        const MoveReview right = firstMoveOf(reviewOfMove(position, Direction::Right));
        QCOMPARE(ReviewWording::explanation(right), "Right: 60% to make 256. Up gives 81%.");
        QCOMPARE(right.grade(), Grade::Mistake);
    }

    void aMoveIsNotFlaggedForGivingUpALongShot()
    {
        // With the walls kept still, Left has under half the chance of Up. But they need not be.
        const MoveReview move = firstMoveOf(
            reviewOfMove("16384,8192,4096,2048/1024,512,64,2/256,2,2,4/0,0,2,2", Direction::Left));
        QVERIFY(!move.isFlagged());
    }

    void theBestMoveOnThreeByThreeIsNotFlagged()
    {
        QVERIFY(!firstMoveOf(reviewOfMove("8,0,0/64,4,2/256,128,4", Direction::Right)).isFlagged());
    }

    void theFigureAgreesWithTheVerdict()
    {
        for (const Direction direction : {Direction::Left, Direction::Right, Direction::Up}) {
            const Review review = reviewOfMove("0,0,0,0/0,2,0,0/4,8,2,0/1024,256,64,0", direction);
            const bool isPraised = ReviewWording::verdict(review).contains("Well played");
            QCOMPARE(isPraised,
                     !firstMoveOf(review).isFlagged() && review.accuracy() >= Review::goodAccuracy);
            QCOMPARE(firstMoveOf(review).grade() == Grade::Best, direction == Direction::Left);
        }
    }

    void aLikelyLossIsNotCalledUnlucky()
    {
        Game game = gameFrom("2,4,2,4/2,32,16,8/64,128,64,16/256,512,256,64");
        game.play(Direction::Down);
        const Review review = reviewOf(game);
        const QString comment = ReviewWording::comment(review, game, 1);
        QVERIFY2(comment.startsWith("After Down, the new tile ends the game 90% of the time.") &&
                     !comment.contains("unlucky"),
                 qPrintable(comment));
    }

    void nothingIsFlaggedInALostPositionOrOneThatCannotBeJudged()
    {
        for (const Direction direction : {Direction::Left, Direction::Down}) {
            const MoveReview move = firstMoveOf(reviewOfMove(doomed, direction));
            QVERIFY(!move.isFlagged() && !move.isTrusted());
            QCOMPARE(ReviewWording::heading(1, move), "Move 1: Already lost");
        }
        const Review large =
            reviewOf(coachedGame(GameSetup::dealt({Shape::square(6), {}}, 1), 30, 100));
        QVERIFY(large.unsureCount() > 0 && large.costliestMoves().empty());
        QVERIFY(!ReviewWording::verdict(large).contains("Well played"));
    }

    void aBoardThatTheNetworkMisreadsIsNotJudged()
    {
        Coach coach({}, m_network);
        Random random(3, 0);
        int unsure = 0;
        for (int round = 0; round < 300; ++round) {
            Game game({.rules = {}, .start = randomBoard(random, 4)});
            game.keepGoing();
            if (const std::optional<Turn> turn = game.play(allDirections.at(round % 4))) {
                const MoveReview move = reviewMove(coach, *turn, {});
                unsure += move.judgement == Judgement::Unsure;
                QVERIFY(move.isTrusted() || !move.isFlagged());
            }
        }
        QVERIFY(unsure > 0 && unsure < 100);
    }

    void harmlessOpeningMovesAreNotFlagged()
    {
        for (const Preset& each : presets) {
            for (const int size : {4, 5}) {
                const auto held = Networks::builtIn({Shape::square(size), each.rules});
                for (Seed seed = 0; seed < 4; ++seed) {
                    const Review review = reviewOf(
                        coachedGame(GameSetup::dealt({Shape::square(size), each.rules}, seed),
                                    20 / each.rules.spawnCount, 100));
                    QVERIFY2(review.costliestMoves().empty(), each.name.data());
                }
            }
        }
    }

    void accuracyRisesAsRandomMovesAreMixedOut()
    {
        double last = 0;
        for (const int randomShare : {100, 40, 10, 0}) {
            const Review review = reviewOf(coachedGame(GameSetup::dealt({}, 5), 400, randomShare,
                                                       budgetOf(Level::Fast).nodes));
            QVERIFY2(review.accuracy() > last + 3, qPrintable(QString::number(review.accuracy())));
            last = review.accuracy();
        }
        QVERIFY(last > 97 && last <= 100);
        QVERIFY(reviewOf(coachedGame(GameSetup::dealt({}, 5), 400, 100)).accuracy() < 60);
    }

    void theCoachIsNotFaultedForItsOwnPlay()
    {
        // Crowded enough for a move to matter.
        const GameSetup setup{.rules = {},
                              .start = board("8192,4096,2048,1024/32,64,128,512/8,4,0,0/2,0,0,0")};
        const Review review = reviewOf(coachedGame(setup, 200, 0, budgetOf(Level::Strong).nodes));
        QCOMPARE(review.count(Grade::Mistake) + review.count(Grade::Blunder), 0);
    }

    void resultsDependNeitherOnThreadsNorOnAPause()
    {
        const Game game = coachedGame(GameSetup::dealt({}, 2), 120, 50);
        Review whole(game);
        complete(whole, game, 1);
        Review paused(game);
        complete(paused, game, 3, true);
        QVERIFY(paused.knownCount() > 0 && !paused.isComplete());
        complete(paused, game, 3);
        for (int number = 1; number <= game.moveCount(); ++number)
            QCOMPARE(paused.move(number), whole.move(number));
    }

    void itCoversTheMovesUpToTheCursor()
    {
        Game game = coachedGame(GameSetup::dealt({}, 2), 5);
        game.undo();
        const Review review = reviewOf(game);
        QCOMPARE(review.moveCount(), 4);
        QVERIFY(review.move(4) && !review.move(5) && !review.causeOfLoss());
    }

    void itTellsBadLuckFromBadPlay()
    {
        QCOMPARE(lostGame({{90, 90}, {40, 40}, {10, 10}}).causeOfLoss(), Cause::Luck);
        QCOMPARE(lostGame({{90, 90}, {90, 20}, {20, 20}}).causeOfLoss(), Cause::Play);
        QCOMPARE(lostGame({{90, 90}, {90, 60}, {15, 15}}).causeOfLoss(), Cause::Both);
        // A mistake that the game recovered from did not lose it.
        const Review recovered = lostGame({{80, 80}, {80, 60}, {90, 90}, {5, 5}});
        QCOMPARE(recovered.causeOfLoss(), Cause::Luck);
        QVERIFY(!ReviewWording::verdict(recovered).contains("not bad play"));
        // However little it had left to lose, a blunder so near the end is no bad luck.
        QCOMPARE(lostGame({{90, 90}, {2, 1}, {1, 1}}).causeOfLoss(), Cause::Both);

        const Review review = lostGame({{80, 80}, {20, 10}, {30, 30}});
        const int last = review.moveCount();
        QCOMPARE(qRound(100 * review.luckOf(last - 2).value_or(0)), -75);
        QCOMPARE(review.luckOf(last - 1), 2.0);
        QCOMPARE(review.luckOf(last), -1.0);
    }

    void theCostliestMovesAreThoseThatHadMostToLose()
    {
        const Review review = lostGame({{90, 90}, {90, 70}, {70, 69}, {69, 9}, {4, 0}});
        const int last = review.moveCount();
        QCOMPARE(review.costliestMoves(), std::vector({last - 1, last - 3, last}));
    }
};

TWENTY48_SUITE(ReviewTest)
#include "tst_review.moc"
