#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

class EndingsTest : public QObject {
    Q_OBJECT

private slots:
    void theLosingMoveShowsItsSpawnAndGameOver()
    {
        const OpenGame open({.position = aboutToLose});
        open.press(Direction::Left);
        QCOMPARE(open.textOf("endTitle"), "Game over");
        QCOMPARE(open.game().board().emptyCount(), 0);
        QVERIFY(open.viewCatchesUp());
        open.click("playAgain");
        QVERIFY(!open.shows("endPanel"));
        QCOMPARE(open.game().board().emptyCount(), 14);
    }

    void aLostBoardFadesButKeepsItsBestTile()
    {
        const OpenGame open({.position = aboutToLose});
        const auto fadedTiles = [&open] {
            return std::ranges::count_if(open.items("tile"), [](const QQuickItem* tile) {
                return tile->property("face") != tile->property("ownColor");
            });
        };
        open.press(Direction::Left);
        QTRY_COMPARE(fadedTiles(), 15);
        open.settle();
        open.key(Qt::Key_U);
        QCOMPARE(fadedTiles(), 0);
    }

    void undoLeadsOutOfGameOver()
    {
        const OpenGame open({.position = aboutToLose});
        open.press(Direction::Left);
        open.click("undo");
        QVERIFY(!open.shows("endPanel"));
        QTRY_COMPARE(open.shownPosition(), aboutToLose);
        open.click("redo");
        QCOMPARE(open.textOf("endTitle"), "Game over");
    }

    void gameOverSaysWhichRecordFell()
    {
        OpenGame open;
        const auto lose = [&open](Seed seed) {
            open.session().startNewGame({.seed = seed});
            for (std::size_t step = 0; !open.game().isOver(); ++step)
                open.press(allDirections.at(step % 4));
        };
        lose(1);
        QCOMPARE(open.textOf("endRemark"), "New best score, and your first 128!");
        const QString best =
            "Best: " + QLocale().toString(qint64{open.game().score()}) + ", in a clean game";
        lose(1);
        QVERIFY(!open.shows("endRemark"));
        open.key(Qt::Key_N, Qt::ControlModifier);
        open.settle();
        QCOMPARE(open.spoken("best"), best);
    }

    void theQuestionAt2048CanEndTheGameAndAnUnansweredOneIsAWin()
    {
        OpenGame open;
        playOn(open.session(), 2000);
        QCOMPARE(open.game().status(), Status::Won);
        const QString name = open.session().name();
        for (const char* step : {"Ctrl+N", "Ctrl+L"})
            open.perform(step);
        QTRY_VERIFY(!open.texts().filter(" · Won").isEmpty());
        QVERIFY(open.texts().filter("Unfinished").isEmpty());
        open.perform("back");
        open.session().resume(name);
        open.click("finish");
        QCOMPARE(open.textOf("endTitle"), "You win!");
    }

    void theWinShowsBeforeGameOver()
    {
        const OpenGame open({.position = winAndLose});
        open.press(Direction::Left);
        QCOMPARE(open.textOf("endTitle"), "You made 2048!");
        open.settle();
        open.key(Qt::Key_Return);
        QCOMPARE(open.textOf("endTitle"), "Game over");
        open.key(Qt::Key_Return);
        QCOMPARE(open.textOf("endTitle"), "Game over");
    }

    void keepGoingIsAskedOnce()
    {
        const OpenGame open({.position = aboutToWin});
        open.press(Direction::Left);
        open.click("keepGoing");
        open.press(Direction::Up);
        QCOMPARE(text(open.game().board()).count("2048"), 2);
        QVERIFY(!open.shows("endPanel"));
    }

    void keepGoingIsStillTheDefaultAfterTheSettings()
    {
        const OpenGame open({.position = aboutToWin});
        open.press(Direction::Left);
        open.choose("settings");
        open.key(Qt::Key_Escape);
        open.key(Qt::Key_Space);
        QCOMPARE(open.game().status(), Status::Playing);
    }

    void theSettingCanEndTheGameAt2048()
    {
        OpenGame open({.position = aboutToWin});
        open.settings().setAfterWin(AfterWin::End);
        open.press(Direction::Left);
        QCOMPARE(open.textOf("endTitle"), "You win!");
        QVERIFY(!open.shows("keepGoing"));
    }

    void strayInputDismissesNoEnding_data()
    {
        QTest::addColumn<QString>("position");
        QTest::newRow("win") << aboutToWin;
        QTest::newRow("game over") << aboutToLose;
    }

    void strayInputDismissesNoEnding()
    {
        QFETCH(const QString, position);
        const OpenGame open({.position = position, .windowSize = {360, 640}});
        open.press(Direction::Left);
        open.settle();
        const Status status = open.game().status();
        const QString shown = text(open.game().board());
        for (const Direction direction : allDirections) {
            open.press(direction);
            open.swipe(direction);
        }
        open.key(Qt::Key_R);
        open.key(Qt::Key_Escape);
        if (status == Status::Stuck)
            open.key(Qt::Key_Space);
        for (const char* name : {"endTitle", "endPanel", "board"})
            open.tap(open.centreOf(name));
        QVERIFY(open.shows("endPanel"));
        QCOMPARE(open.game().status(), status);
        QCOMPARE(text(open.game().board()), shown);
    }
};

TWENTY48_SUITE(EndingsTest)
#include "tst_endings.moc"
