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
        QCOMPARE(open.spoken("milestone"), "New best tile!");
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
        const OpenGame open({.position = text(topRow("512,512,0,0"))});
        open.press(Direction::Left);
        QVERIFY(!open.shows("milestone") && !open.shows("confetti"));
        QVERIFY(open.spoken("goal").startsWith("This game does not count for Best"));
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
        const Score target = dailyGoal(tuesday).target.score;
        QCOMPARE(open.spoken("goal"), QString("Goal: Score %1 points").arg(target));
        while (open.game().score() < target)
            playOn(open.session(), 1);
        QCOMPARE(open.spoken("milestone"), "Goal reached!");
        QCOMPARE(open.session().library().rescan().dailies.goalsMet(), 1);
    }
};

TWENTY48_SUITE(MilestonesTest)
#include "tst_milestones.moc"
