#include "app/messages/wording.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

void openStatistics(const OpenGame& open)
{
    open.perform("Ctrl+L");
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

class OverviewTest : public QObject {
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
        QVERIFY(open.shows("average") && !open.shows("shelf:2048"));
    }

    void onlyWhatHasDataIsShown()
    {
        OpenGame open({.windowSize = {390, 844}});
        openStatistics(open);
        QVERIFY(!open.shows("overview"));
        playOn(open.session(), 30);
        openStatistics(open);
        QVERIFY(open.shows("bestScore") && !open.shows("average") && !open.shows("scoreBar"));
        QVERIFY(OpenGame::rectOf(open.item("historyList"))
                    .contains(OpenGame::rectOf(open.item("overview"))));
    }

    void theShelfAndTheAverageAreOfThePlayersOwnGames()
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
        QCOMPARE(open.spoken("bestScore"), "Best: " + Wording::score(won));
        QCOMPARE(open.spoken("average"), "Average: " + Wording::score((sum + 2) / 4));
        QCOMPARE(open.spoken("shelf:2048"),
                 QString("2048, first made on %1. 25%")
                     .arg(QLocale().toString(QDate::currentDate(), "d MMM")));
        QCOMPARE(open.spoken("shelf:4096"), "4096, still to make");
        QCOMPARE(open.items("scoreBar").size(), 4);
    }

    void anySizeThatHasBeenPlayedIsAFilterWithItsOwnRecords()
    {
        OpenGame open({.windowSize = {390, 844}});
        open.settings().setShape({3, 4});
        const Score oblong = playOut(open, 0);
        open.settings().setShape({4, 4});
        playOut(open, 50);
        openStatistics(open);
        QCOMPARE(open.items("group").size(), 2);
        open.click("filter");
        open.click("filter:5");
        open.settle();
        QCOMPARE(open.textOf("variantTitle"), "3×4 Classic");
        QCOMPARE(open.spoken("bestScore"), "Best: " + Wording::score(oblong));
        QCOMPARE(open.items("historyRow").size(), 1);
        QVERIFY(open.spoken("historyRow").contains("Your Best"));
    }
};

TWENTY48_SUITE(OverviewTest)
#include "tst_overview.moc"
