#include "app/coaching/networks.h"
#include "app/messages/review_wording.h"
#include "core/review/coached_stop_rule.h"
#include "core/review/review_names.h"
#include "core/review/side_line.h"
#include "tests/support/boards.h"
#include "tests/support/learners.h"
#include "tests/support/replays.h"
#include "tests/support/simulated_players.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

struct Slip {
    int number;
    int percentLost;
    ReasonCode reason;
};

const Game& hundredMoves()
{
    static const Game game = simulatedGame(Strategy::Tidiest, 1, 100);
    return game;
}

/// Of 100 moves whose prospects stay where each slip has left them.
Review reviewWith(const std::vector<Slip>& slips)
{
    Review review(hundredMoves());
    Value value = fullValue;
    for (int number = 1; number <= review.moveCount(); ++number) {
        MoveReview move{.bestValue = value, .playedValue = value};
        if (const auto slip = std::ranges::find(slips, number, &Slip::number);
            slip != slips.end()) {
            move.best = Direction::Up;
            move.reason = slip->reason;
            move.playedValue = value -= value / 100 * slip->percentLost;
        }
        review.set(number, move);
    }
    return review;
}

std::vector<int> keyMomentsAmong(const std::vector<Slip>& slips)
{
    return keyMomentsOf(reviewWith(slips), hundredMoves());
}

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

    /// Keeps it loaded from one test to the next.
    std::shared_ptr<const Network> m_network = Networks::builtIn({});

private slots:
    void keyMomentsAreFewFarApartAndInOrder()
    {
        using enum ReasonCode;
        QCOMPARE(keyMomentsAmong({{10, 1, LeavesCorner}}), std::vector<int>());
        QCOMPARE(keyMomentsAmong({{10, 5, TrapsTile}, {12, 9, LeavesCorner}}), std::vector{12});
        QCOMPARE(keyMomentsAmong({{10, 3, TrapsTile},
                                  {30, 8, MissesPair},
                                  {50, 9, LeavesCorner},
                                  {70, 40, RisksLoss}}),
                 std::vector({30, 50, 70}));
        // A new lesson is worth more than the same one again.
        QCOMPARE(keyMomentsAmong({{10, 6, TrapsTile},
                                  {30, 10, LeavesCorner},
                                  {50, 10, LeavesCorner},
                                  {70, 10, LeavesCorner}}),
                 std::vector({10, 30, 50}));
    }

    void aHabitTakesThreeMoves()
    {
        using enum ReasonCode;
        QCOMPARE(habitsOf(reviewWith({{10, 9, LeavesCorner}, {20, 9, LeavesCorner}})).size(), 0U);
        QCOMPARE(habitsOf(reviewWith(
                     {{10, 9, LeavesCorner}, {20, 9, MissesCorner}, {30, 9, EntersMiddle}})),
                 std::vector({HabitCount{Habit::LosesCorner, 3}}));
    }

    void aPlayerWithAHabitIsToldOfIt()
    {
        for (std::size_t index = 0; index < habitCount; ++index) {
            const auto habit = static_cast<Habit>(index);
            int named = 0;
            for (Seed seed = 0; seed < 3 && named == 0; ++seed) {
                const auto habits = habitsOf(reviewOf(gameWithHabit(habit, seed, 500)));
                named += static_cast<int>(std::ranges::count(habits, habit, &HabitCount::habit));
            }
            QVERIFY2(named > 0, std::string(habitNames.of(habit)).c_str());
        }
        QVERIFY(habitsOf(reviewOf(coachedGame(GameSetup::dealt({}, 1), 400, 0, 300))).empty());
    }

    void weakGamesHaveAStoryWhoseWordsAgreeWithItsFigures()
    {
        int flagged = 0;
        int explained = 0;
        for (const Strategy strategy :
             {Strategy::Random, Strategy::DownLeft, Strategy::MostPoints}) {
            const Game game = simulatedGame(strategy, 2);
            const Review review = reviewOf(game);
            const std::vector<int> moments = keyMomentsOf(review, game);
            QVERIFY(!moments.empty() && moments.size() <= 3);
            QVERIFY(review.accuracy() < Review::goodAccuracy &&
                    review.causeOfLoss() != Cause::Luck);
            QVERIFY(!ReviewWording::verdict(review).contains("well", Qt::CaseInsensitive));
            for (int number = 1; number <= review.moveCount(); ++number) {
                const std::optional<Reason> reason = flaggedReason(review, game, number);
                QVERIFY(reason || std::ranges::count(moments, number) == 0);
                flagged += reason.has_value();
                explained += reason && reason->code != ReasonCode::Other;
            }
        }
        QVERIFY(5 * explained >= 4 * flagged);
    }

    void flaggedMovesCloseTogetherAreOneTurningPoint()
    {
        using enum ReasonCode;
        const auto points = turningPointsOf(reviewWith({{38, 10, TrapsTile},
                                                        {40, 50, LeavesEdge},
                                                        {43, 20, MissesPair},
                                                        {70, 5, MissesPair}}),
                                            hundredMoves());
        QCOMPARE(points.size(), 2U);
        QVERIFY(points[0].isMain && points[0].keyMove == 40 && points[0].reason == LeavesEdge);
        QCOMPARE(ReviewWording::sentence(points[0]), "Moves 38 to 43 cost 64% of your prospects.");
        QCOMPARE(ReviewWording::sentence(points[1]), "Move 70 cost 5% of your prospects.");
    }

    void theCornerThatALearnerLostForGoodIsTheMainPoint()
    {
        int exiles = 0;
        for (Seed seed = 0; seed < 12; ++seed) {
            const Game game = learnersGame(Learner::Cornerer, seed);
            const auto points = turningPointsOf(reviewOf(game), game);
            QCOMPARE(std::ranges::count(points, true, &TurningPoint::isMain), 1);
            const auto exile = std::ranges::find_if(points, &TurningPoint::isExile);
            if (exile == points.end())
                continue;
            ++exiles;
            QVERIFY(exile->isMain && exile->reason == ReasonCode::LeavesCorner &&
                    exile->to == game.moveCount());
            const Turn leaving = game.turn(exile->from);
            const Cell home = anchorOf(leaving.before).value_or(5);
            QVERIFY(leaving.before[home] == exile->exiled &&
                    leaving.slide.destination(home) != home);
            int stay = 0;
            for (int moves = exile->from + 1; moves <= exile->to; ++moves) {
                const std::optional<Cell> anchor = anchorOf(game.stateAfter(moves).board);
                stay =
                    anchor && anchor == anchorOf(game.stateAfter(moves - 1).board) ? stay + 1 : 0;
                QVERIFY(stay < 12);
            }
        }
        QVERIFY(exiles >= 2);
    }

    void noSentenceContradictsTheFigureBesideIt()
    {
        int hastyMerges = 0;
        for (Seed seed = 0; seed < 6; ++seed) {
            const Game game = learnersGame(allLearners.at(seed % 2), seed);
            const Review review = reviewOf(game);
            for (int number = 1; number <= game.moveCount(); ++number) {
                const MoveReview move = review.move(number).value_or(MoveReview());
                const QString fault = ReviewWording::fault(review, game, number);
                QVERIFY(move.isFlagged() || fault.isEmpty());
                QCOMPARE(ReviewWording::explanation(move).contains("was better"), move.isFlagged());
                // A move that joins large tiles is never told that it passes up smaller ones.
                const Turn turn = game.turn(number);
                const Tile joined = tileAt(turn.before, largestMergedIn(turn.slide, turn.before));
                if (const std::optional<Reason> reason = flaggedReason(review, game, number))
                    QVERIFY2(habitBehind(reason->code) != Habit::MissesMerges ||
                                 !(reason->tile < joined),
                             qPrintable(text(turn.before)));
                hastyMerges += fault.startsWith(
                    QString("Joining the two %1s could wait.").arg(joined.value()));
            }
        }
        QVERIFY(hastyMerges > 0);
    }

    void aSideLineGetsTheGamesOwnTilesWhereTheyFit()
    {
        Game game = simulatedGame(Strategy::Tidiest, 1, 40);
        SideLine beside(game, 35);
        for (int number = 36; number <= 40; ++number)
            QCOMPARE(beside.play(game.turn(number).move.direction, {}).move,
                     game.turn(number).move);
        QCOMPARE(beside.board(), game.board());

        int sameTiles = 0;
        while (const std::optional<Turn> undone = game.undo()) {
            const Turn turn = SideLine(game, game.moveCount()).play(undone->move.direction, {});
            QVERIFY(areLegal(turn.move.spawns, turn.slide.board, {}));
            sameTiles += turn.move == undone->move;
        }
        // Past the cursor it gives nothing away.
        QVERIFY(sameTiles < 15);
    }

    void aCoachedGameStopsOnceAtAMistakeAndThenOnlyAtABlunder()
    {
        const auto losing = [](int percent) {
            return MoveReview{
                .best = Direction::Up, .bestValue = 100, .playedValue = 100 - percent};
        };
        CoachedStopRule rule;
        QVERIFY(!rule.stopsAt(losing(9), topRow("2,0,0,0")));
        QVERIFY(rule.stopsAt(losing(10), topRow("4,0,0,0")));
        QVERIFY(!rule.stopsAt(losing(10), topRow("4,0,0,0")));
        rule.playOn();
        QVERIFY(rule.stopsAt(losing(30), topRow("8,0,0,0")));
        for (int move = 1; move < CoachedStopRule::quietMoves; ++move)
            QVERIFY(!rule.stopsAt(losing(29), topRow("16,0,0,0")));
        QVERIFY(rule.stopsAt(losing(29), topRow("16,0,0,0")));
    }
};

TWENTY48_SUITE(StoryTest)
#include "tst_story.moc"
