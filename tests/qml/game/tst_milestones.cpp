#include "app/messages/wording.h"
#include "tests/support/learners.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// The best tile at each of the moves that a milestone first shows on.
QList<int> milestonesUpTo(OpenGame& open, int tile)
{
    QList<int> tiles;
    while (open.game().board().highestTile().value() < tile) {
        const bool wasShown = open.shows("milestone");
        playOn(open.session(), 1);
        if (open.shows("milestone") && !wasShown)
            tiles << open.game().board().highestTile().value();
    }
    return tiles;
}

} // namespace

class MilestonesTest : public QObject {
    Q_OBJECT

private slots:
    void eachNewBestTileIsCelebratedOnce()
    {
        OpenGame open;
        QCOMPARE(milestonesUpTo(open, 256), (QList{64, 128, 256}));
        QCOMPARE(open.spoken("milestone"), "Your first 256!");
        QVERIFY(open.shows("confetti"));
        open.perform("U");
        open.perform("Shift+U");
        QCOMPARE(open.spoken("goal"), "Next goal: Make the 512 tile");

        open.session().startNewGame({.seed = 3});
        QCOMPARE(milestonesUpTo(open, 512), QList{512});
        QTRY_VERIFY(!open.shows("confetti"));
    }

    void aTileThatWasGivenIsNot()
    {
        OpenGame open({.position = text(topRow("512,512,0,0"))});
        open.press(Direction::Left);
        QVERIFY(!open.shows("milestone") && !open.shows("confetti"));
        // It has passed Best, which it does not count for.
        QVERIFY(open.spoken("goal").startsWith("Next goal") &&
                !open.services().progress()->holdsBest());
    }

    void withAnimationOffTheWinIsCalmAndStillClear()
    {
        OpenGame open({.position = aboutToWin});
        open.settings().setAnimation(Animation::Off);
        open.press(Direction::Left);
        QVERIFY(!open.shows("confetti") && open.shows("crown"));
        QCOMPARE(open.textOf("endTitle"), "You made 2048!");
    }

    void theWinIsCelebratedEvenIfNobodyIsAsked()
    {
        OpenGame open({.position = aboutToWin});
        open.settings().setAfterWin(AfterWin::Continue);
        open.press(Direction::Left);
        QVERIFY(open.shows("confetti"));
        QCOMPARE(open.spoken("milestone"), "You made 2048!");
        open.swipe(Direction::Up);
        QCOMPARE(open.game().moveCount(), 2);
    }

    void theDailyChallengeAimsAtItsGoal()
    {
        constexpr Day tuesday = 20'809;
        OpenGame open;
        open.session().playDaily(tuesday);
        playOn(open.session(), 1);
        for (const Medal medal : allMedals) {
            const DailyGoal goal = dailyGoal(tuesday).forMedal(medal);
            QCOMPARE(open.services().progress()->goal(), Wording::describe(goal));
            while (open.game().score() < goal.target.score)
                playOn(open.session(), 1);
            QCOMPARE(open.spoken("milestone"), Wording::medalTitle(medal) + u'!');
        }
        QCOMPARE(open.session().library().rescan().dailies.medalOf(tuesday), Medal::Gold);
    }

    void theGoalBarIsNotNearlyFullForMostOfALearnersGame()
    {
        OpenGame open;
        open.session().startNewGame({.seed = 5});
        const Game game = learnersGame(Learner::Smoother, 5);
        int nearlyFull = 0;
        for (const Move& move : game.moves()) {
            open.session().play(move.direction);
            nearlyFull += open.services().progress()->goalProgress() > 0.85;
        }
        QVERIFY2(4 * nearlyFull < game.moveCount(),
                 qPrintable(QString("%1 of %2").arg(nearlyFull).arg(game.moveCount())));
    }

    void confettiStaysOnTheBoard()
    {
        const OpenGame open({.position = aboutToWin});
        open.press(Direction::Left);
        QVERIFY(open.item("confetti")->clip());
        QCOMPARE(OpenGame::rectOf(open.item("confetti")), OpenGame::rectOf(open.item("board")));
    }
};

TWENTY48_SUITE(MilestonesTest)
#include "tst_milestones.moc"
