#include "app/coaching/networks.h"
#include "app/messages/review_wording.h"
#include "core/review/better_line.h"
#include "core/review/review_names.h"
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

/// Of 100 moves whose prospects stay where each slip has left them.
Review reviewWith(const std::vector<Slip>& slips)
{
    Review review(simulatedGame(Strategy::Tidiest, 1, 100));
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

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

    /// Keeps it loaded from one test to the next.
    std::shared_ptr<const Network> m_network = Networks::builtIn({});

private slots:
    void keyMomentsAreFewFarApartAndInOrder()
    {
        using enum ReasonCode;
        QCOMPARE(keyMomentsOf(reviewWith({{10, 1, LeavesCorner}})), std::vector<int>());
        QCOMPARE(keyMomentsOf(reviewWith({{10, 5, TrapsTile}, {12, 9, LeavesCorner}})),
                 std::vector{12});
        QCOMPARE(keyMomentsOf(reviewWith({{10, 3, TrapsTile},
                                          {30, 8, MissesPair},
                                          {50, 9, LeavesCorner},
                                          {70, 40, RisksLoss}})),
                 std::vector({30, 50, 70}));
        // A new lesson is worth more than the same one again.
        QCOMPARE(keyMomentsOf(reviewWith({{10, 6, TrapsTile},
                                          {30, 10, LeavesCorner},
                                          {50, 10, LeavesCorner},
                                          {70, 10, LeavesCorner}})),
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
            const std::vector<int> moments = keyMomentsOf(review);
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

    void theBetterLineGetsTheGamesOwnTilesWhereTheyFit()
    {
        Game game = simulatedGame(Strategy::Tidiest, 1, 40);
        const Turn last = game.turn(40);
        QCOMPARE(turnBeside(game, 40, last.before, last.move.direction).move, last.move);
        int sameTiles = 0;
        while (const std::optional<Turn> undone = game.undo()) {
            const Turn beside =
                turnBeside(game, game.moveCount() + 1, undone->before, undone->move.direction);
            QVERIFY(areLegal(beside.move.spawns, beside.slide.board, {}));
            sameTiles += beside.move == undone->move;
        }
        // Past the cursor it gives nothing away.
        QVERIFY(sameTiles < 15);
    }
};

TWENTY48_SUITE(StoryTest)
#include "tst_story.moc"
