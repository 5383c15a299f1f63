#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// With the clock on, every game has best times at stake.
void race(OpenGame& open)
{
    open.settings().setShowsClock(true);
}

/// Leaves a move to undo, after which Down is a different move that is possible.
void begin(OpenGame& open, bool isDaily)
{
    if (isDaily)
        open.session().playDaily(20'812);
    else
        race(open);
    open.session().play(Direction::Left);
    open.settle();
}

} // namespace

class RecordGuardTest : public QObject {
    Q_OBJECT

private slots:
    void whatWouldCostARecordIsAskedAndCanBeDeclined_data()
    {
        QTest::addColumn<bool>("isDaily");
        QTest::addColumn<QStringList>("steps");
        for (const bool isDaily : {false, true}) {
            const char* kind = isDaily ? "daily" : "ordinary";
            QTest::addRow("%s hint", kind) << isDaily << QStringList{"hint"};

            QTest::addRow("%s different move", kind) << isDaily << QStringList{"U", "Down"};
            QTest::addRow("%s practice", kind) << isDaily << QStringList{"F2", "analysis", "T"};
        }
        QTest::newRow("daily autoplay") << true << QStringList{"menu", "autoplay"};
        QTest::newRow("daily retry") << true << QStringList{"Ctrl+R", "Left", "tryAgain"};
    }

    void whatWouldCostARecordIsAskedAndCanBeDeclined()
    {
        QFETCH(const bool, isDaily);
        QFETCH(const QStringList, steps);
        for (const QString answer : {"reject", "accept"}) {
            // The daily challenge asks whatever the setting.
            OpenGame open({.windowSize = {390, 844}, .guardsRecords = !isDaily});
            begin(open, isDaily);
            const QString name = open.session().name();
            const auto isAssisted = [&] {
                const GameSummary game = open.session().library().journalOf(name).summary();
                return isDaily ? !open.session().library().isOpenDaily(game) : game.isAssisted();
            };
            for (const QString& step : steps)
                open.perform(step);
            QCOMPARE(open.shows("otherAnswer"), !isDaily);
            open.swipe(Direction::Right);
            QVERIFY(!isAssisted());
            open.click(answer);
            open.settle();
            QTRY_COMPARE(isAssisted(), answer == "accept");
        }
    }

    void aQuestionDoesNotOutliveItsGame()
    {
        OpenGame open({.guardsRecords = true});
        race(open);
        open.click("hint");
        QVERIFY(open.shows("accept"));
        open.session().startNewGame();
        QTRY_VERIFY(!open.shows("accept"));
        open.click("hint");
        QVERIFY(open.shows("accept"));
    }

    void aMoveOntoTilesThatARetryHasShownIsAsked()
    {
        OpenGame open({.guardsRecords = true});
        begin(open, false);
        open.session().retry(open.session().journal(), 1);
        playMoves(open.session(), 3);
        open.services().game()->goBack();
        for (const QString answer : {"reject", "accept"}) {
            open.perform("Down");
            open.click(answer);
            QCOMPARE(open.game().isAssisted(), answer == "accept");
        }
        QCOMPARE(open.game().moveCount(), 2);
    }

    void deletingAnUnfinishedDailyWarnsThatItsResultBecomesFinal()
    {
        OpenGame open;
        begin(open, true);
        for (const char* step : {"Ctrl+L", "more", "delete"})
            open.perform(step);
        QVERIFY(!open.texts().filter("becomes your final result").isEmpty());
    }

    void whatCostsNothingIsNotAsked()
    {
        OpenGame open({.guardsRecords = true});
        begin(open, false);
        for (const char* step : {"U", "Left", "U", "Shift+U"})
            open.perform(step);
        QVERIFY(!open.shows("accept") && open.game().moveCount() == 1);

        open.perform("T");
        open.click("accept");
        QTRY_VERIFY(open.shows("hintCard"));
        for (const char* step : {"U", "Down", "T"})
            open.perform(step);
        QTRY_VERIFY(open.shows("hintCard"));
    }

    void aNewPlayerIsAskedNothing()
    {
        OpenGame open({.guardsRecords = true});
        playOn(open.session(), 400);
        for (const char* step : {"U", "Left", "U", "Right", "U", "Up", "U", "Down", "T", "P"}) {
            open.perform(step);
            QVERIFY2(!open.shows("accept"), step);
        }
    }

    void aGameThatHasPassedAnEarlierBestIsAsked()
    {
        OpenGame open({.guardsRecords = true});
        playOn(open.session(), 280);
        playOn(open.session(), 2000, Aim::Lose);
        const Score best = open.game().score();
        open.session().startNewGame({.seed = 8});
        open.session().library().rescan();
        QVERIFY(open.spoken("best").endsWith("in a clean game"));

        QVERIFY(open.session().costOf(Session::Assistance::Hint) == Session::Cost::Nothing &&
                open.session().costOf(Session::Assistance::Autoplay) == Session::Cost::Nothing);
        while (2 * open.game().score() < best)
            playOn(open.session(), 1);
        QVERIFY(open.session().costOf(Session::Assistance::Hint) == Session::Cost::Nothing &&
                open.session().costOf(Session::Assistance::Autoplay) == Session::Cost::Best);
        while (open.game().score() <= best)
            playOn(open.session(), 1);
        open.perform("T");
        open.click("accept");
        QTRY_VERIFY(open.game().isAssisted());
        playOn(open.session(), 20);
        QVERIFY(open.services().progress()->holdsBest() && !open.shows("cleanStar"));
    }

    void thePlayerCanEndTheQuestions()
    {
        OpenGame open({.guardsRecords = true});
        begin(open, false);
        for (const char* step : {"U", "Down", "otherAnswer"})
            open.perform(step);
        QCOMPARE(open.game().moves().front().direction, Direction::Down);
        QVERIFY(Settings(open.settings().filePath()).assistsUnasked());
        open.click("newGame");
        open.key(Qt::Key_T);
        QTRY_VERIFY(open.shows("hintCard"));
    }

    void bestKeepsUpWithSomeoneWhoUndoes()
    {
        OpenGame open;
        begin(open, false);
        open.perform("U");
        open.perform("Down");
        playMoves(open.session(), 60);
        const QString best = QString("Best: %1").arg(open.game().score());
        QVERIFY(open.game().isAssisted());
        QCOMPARE(open.spoken("best"), best);
        open.click("newGame");
        QCOMPARE(open.spoken("best"), best);
    }
};

TWENTY48_SUITE(RecordGuardTest)
#include "tst_record_guard.moc"
