#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// At a pace that counts as a player's.
void raceTo32(OpenGame& open)
{
    while (open.game().board().highestTile().value() < 32) {
        QTest::qWait(15);
        playMoves(open.session(), 1);
    }
}

} // namespace

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void itStartsAtTheFirstMoveAndStopsAwayFromTheBoard()
    {
        OpenGame open;
        QVERIFY(!open.shows("clock"));
        for (const char* step : {"Ctrl+,", "showClock", "back"})
            open.perform(step);
        QTest::qWait(200);
        QCOMPARE(open.textOf("clockTime"), "0:00.0");
        playMoves(open.session(), 1);
        QTRY_VERIFY(open.textOf("clockTime") > "0:00.1");
        QVERIFY(open.textOf("pace").endsWith("moves/s"));

        open.perform("F1");
        const qint64 paused = open.session().clockMs();
        QTest::qWait(100);
        QCOMPARE(open.session().clockMs(), paused);
        open.perform("back");
        QTRY_VERIFY(open.session().clockMs() > paused);
    }

    void theTimeSinceTheLastMoveSurvivesARestart()
    {
        const QTemporaryDir dir;
        qint64 shown = 0;
        {
            OpenSession open(dir);
            open.profile.settings().setShowsClock(true);
            playMoves(open.session, 1);
            QTRY_VERIFY(open.session.clockMs() > 50);
            shown = open.session.clockMs();
        }
        QVERIFY(OpenSession(dir).session.journal().timeline().playedMs() >= shown);
    }

    void aSplitIsHeldAgainstTheBestEvenOnceItHasBeatenIt()
    {
        OpenGame open;
        open.settings().setShowsClock(true);
        const Journal slow = timedGame({}, 1, 80);
        openAsOwn(open.session(), slow);
        open.session().startNewGame({.seed = 2});
        // Until then the way back has its place.
        playMoves(open.session(), 5);
        QVERIFY2(open.textOf("aim").startsWith("Best to 32: 0:"), qPrintable(open.textOf("aim")));
        raceTo32(open);
        const QString gap = open.textOf("gap");
        QVERIFY(gap.startsWith(u'−') && open.spoken("split").contains("ahead of your best"));

        open.perform("Ctrl+L");
        QTRY_VERIFY(open.shows("shelf:32") && open.spoken("shelf:32").contains(". 0:0"));
        open.perform("back");
        QCOMPARE(open.textOf("gap"), gap);
        open.session().noteAdvice(open.session().game().board());
        QCOMPARE(open.textOf("aim"), "This game sets no best times.");
    }

    void anEndingGivesEverySplitUntilItIsTapped()
    {
        OpenGame open;
        open.session().open(timedGame({}, 1, 1000));
        open.services().notices()->expireConfirmation();
        open.settings().setShowsClock(true);
        QCOMPARE(open.items("tableSplit").size(), open.game().board().highestTile().exponent() - 4);
        open.click("splitTable");
        QVERIFY(open.viewCatchesUp());
    }

    void aRaceStopsAtItsTileAndTheNextHasAReadyClock()
    {
        OpenGame open;
        for (const char* step : {"Ctrl+,", "showClock", "raceTo", "raceTo:1", "back"})
            open.perform(step);
        QCOMPARE(open.textOf("aim"), "No time to 128 yet");
        while (!open.shows("finishCard"))
            playOn(open.session(), 1);
        QVERIFY(open.textOf("finishTime").startsWith("128 in 0:0") &&
                open.items("tableSplit").size() == 3);
        const int moves = open.game().moveCount();
        for (const Direction direction : allDirections)
            open.press(direction);
        QCOMPARE(open.game().moveCount(), moves);
        open.click("playAgain");
        QVERIFY(open.textOf("clockTime") == "0:00.0" && open.shows("goBack"));
    }

    void aReplayWithNoTimesShowsNone()
    {
        OpenGame open;
        open.settings().setShowsClock(true);
        open.services().importExport()->openText(oldVerseReplayOf(timedGame({}, 1, 50).game()));
        playMoves(open.session(), 6);
        open.services().notices()->expireConfirmation();
        QVERIFY(open.shows("goal") && !open.shows("clock"));
        open.perform("Ctrl+R");
        open.perform("allMoves");
        QVERIFY(!open.shows("ownPace"));
    }

    void aReplayWaitsForEachMoveAsLongAsItsPlayerDid()
    {
        Journal game({GameSetup::dealt({}, 1)});
        for (const std::uint32_t elapsedMs : {10, 10, 10, 3'600'000, 10}) {
            QVERIFY(std::ranges::any_of(allDirections, [&](Direction direction) {
                return game.play(direction, elapsedMs).has_value();
            }));
        }
        OpenGame open;
        open.session().open(game);
        for (const char* step : {"Ctrl+R", "allMoves", "Home", "ownPace", "playReplay"})
            open.perform(step);
        const auto clock = [&open] { return open.item("ownPace")->property("summary").toString(); };
        QTest::qWait(1300);
        QTRY_COMPARE(clock(), "0:00.0 of 1:00:00.0");
        QCOMPARE(open.item("chart")->property("value").toInt(), 3);
        open.perform("ownPace");
        QTRY_COMPARE(clock(), "1:00:00.0 of 1:00:00.0");
    }
};

TWENTY48_SUITE(ClockTest)
#include "tst_clock.moc"
