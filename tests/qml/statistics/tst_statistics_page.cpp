#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

void openStatistics(const OpenGame& open)
{
    open.perform("Ctrl+I");
    QTRY_VERIFY(!open.texts().contains("Loading…"));
    open.settle();
}

Score playOut(OpenGame& open, int goodMoves)
{
    open.session().startNewGame({.seed = 7});
    playOn(open.session(), goodMoves);
    playOn(open.session(), 2000, Aim::Lose);
    return open.game().score();
}

} // namespace

class StatisticsPageTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardTooSmallFor2048SpeaksOfNoWin()
    {
        OpenGame open({.windowSize = {390, 844}});
        open.settings().setShape({2, 4});
        open.session().startNewGame({});
        QVERIFY(open.shows("goal") && !open.shows("tip"));
        while (!open.game().isOver())
            playMoves(open.session(), 1);
        openStatistics(open);
        QVERIFY(open.shows("average") && !open.shows("winRate"));
    }

    void onlyWhatHasDataIsShown()
    {
        OpenGame open({.windowSize = {390, 844}});
        openStatistics(open);
        QVERIFY(open.texts().contains("Play a game to see your records.") &&
                !open.shows("bestScore"));

        playOn(open.session(), 30);
        openStatistics(open);
        QVERIFY(open.shows("bestScore") && !open.shows("winRate") && !open.shows("otherRecords"));

        playOut(open, 100);
        openStatistics(open);
        QVERIFY(open.shows("winRate"));
        QVERIFY(!open.shows("variant") && !open.shows("scoreBar") && !open.shows("tileBar"));
    }

    void theWinRateAndAverageAreOfThePlayersOwnGames()
    {
        OpenGame open({.windowSize = {390, 844}});
        const Score won = playOut(open, 2000);
        const Score sum = won + playOut(open, 100) + playOut(open, 200) + playOut(open, 0);
        open.session().startNewGame({.position = board(aboutToWin)});
        open.session().play(Direction::Left);
        open.session().startNewGame({.seed = 7});
        open.session().noteAutoplay();
        playOn(open.session(), 2000);
        open.session().keepGoing();
        playOn(open.session(), 10);

        openStatistics(open);
        QCOMPARE(open.spoken("games"), "Games: 6");
        QCOMPARE(open.spoken("bestScore"), QString("Best in 4×4 Classic: %1").arg(won));
        QCOMPARE(open.spoken("winRate"), "Win rate: 25%");
        QCOMPARE(open.spoken("average"), QString("Average: %1").arg((sum + 2) / 4));
        QCOMPARE(open.textOf("otherRecords"),
                 QString("With autoplay or in practice: %1").arg(open.game().score()));
        QCOMPARE(open.items("scoreBar").size(), 4);
        QVERIFY(open.items("tileBar").size() > 1);
    }
};

TWENTY48_SUITE(StatisticsPageTest)
#include "tst_statistics_page.moc"
