#include "app/messages/wording.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QGuiApplication>

using namespace twenty48;
using namespace twenty48::test;

namespace {

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

bool showsHint(const OpenGame& open)
{
    const bool shows = eventually([&open] { return open.shows("hintArrow"); });
    open.settle();
    return shows;
}

bool playsOn(const OpenGame& open, int moves)
{
    return eventually([&open, last = open.game().moveCount() + moves] {
        return open.game().moveCount() >= last;
    });
}

/// With no request open, no further move can come.
bool hasStopped(OpenGame& open)
{
    return !open.shows("stop") && !open.services().coach()->isBusy();
}

} // namespace

class CoachInPlayTest : public QObject {
    Q_OBJECT

private slots:
    void theArrowPointsTheWay_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QPoint>("toward");
        QTest::newRow("left") << "0,2,4,8/0,4,8,2/0,2,4,8/0,4,8,2" << QPoint(-1, 0);
        QTest::newRow("right") << "2,4,0/4,2,0/2,4,0" << QPoint(1, 0);
        QTest::newRow("up") << aboutToLose << QPoint(0, -1);
        QTest::newRow("down") << text(topRow("2,4,8,16,32")) << QPoint(0, 1);
    }

    void theArrowPointsTheWay()
    {
        QFETCH(const QString, position);
        QFETCH(const QPoint, toward);
        OpenGame open({.position = position});
        open.key(Qt::Key_T);
        QVERIFY(showsHint(open));
        const QPoint offset = open.centreOf("hintArrow") - open.centreOf("board");
        QVERIFY(QPoint::dotProduct(offset, toward) > 20);
        QCOMPARE(open.spoken("hintArrow"), QString("Hint: move %1.").arg(QTest::currentDataTag()));
    }

    void anEndgameIsSolvedOnScreenAndInSpeech()
    {
        OpenGame open({.position = "16384,8192,1024,8/4096,2048,512,8/256,128,64,4/2,4,2,2"});
        open.key(Qt::Key_T);
        QVERIFY(eventually([&open] {
            return open.shows("hintRemark") &&
                   open.textOf("hintRemark").startsWith("Solved: 81% to make 128.");
        }));
        QCOMPARE(open.spoken("announcement"), "Hint: move up. " + open.textOf("hintRemark"));
        QVERIFY(open.item("hintCard")->property("outline").value<QColor>().alpha() > 0);
    }

    void aLostPositionIsCalledLost()
    {
        OpenGame open({.position = doomed});
        open.key(Qt::Key_T);
        QVERIFY(showsHint(open));
        QVERIFY(open.texts().contains("Every move loses."));

        QVERIFY(open.texts().filter("%").isEmpty());
    }

    void aHintIsAnArrowAndItsReasonWithNoFigures()
    {
        OpenGame open({.position = aboutToLose});
        open.tap(open.centreOf("hint"));
        QVERIFY(showsHint(open));
        QVERIFY(open.texts().filter("%").isEmpty());
        QCOMPARE(open.item("hintCard")->property("outline").value<QColor>().alpha(), 0);
        QCOMPARE(open.spoken("announcement"),
                 "Hint: move up. Up gives the game a chance to go on.");

        open.press(Direction::Right);
        QVERIFY(open.shows("hintCard"));
        open.swipe(Direction::Up);
        QCOMPARE(open.game().moveCount(), 1);
        QVERIFY(!open.shows("hintArrow") && !open.shows("hintCard"));
    }

    void theHintIsAButtonThatMoves()
    {
        OpenGame open({.position = aboutToLose});
        open.key(Qt::Key_T);
        QVERIFY(showsHint(open));
        open.key(Qt::Key_Tab);
        QVERIFY(open.item("hintCard")->parentItem()->hasActiveFocus());
        open.key(Qt::Key_Escape);
        QVERIFY(open.item("board")->hasActiveFocus());

        open.key(Qt::Key_T);
        QVERIFY(showsHint(open));
        QCOMPARE(open.spoken("hintCard"), "Hint: move up.");
        open.tap(open.centreOf("hintCard"));
        QCOMPARE(open.game().moves().at(0).direction, Direction::Up);
    }

    void aHintMovesNothingAndMarksTheGame()
    {
        OpenGame open;
        for (const QSize size : {QSize(360, 640), QSize(320, 480), QSize(640, 320)}) {
            open.resize(size);
            const QRectF board = OpenGame::rectOf(open.item("board"));
            open.click("hint");
            QVERIFY(showsHint(open));
            QCOMPARE(OpenGame::rectOf(open.item("board")), board);
            QVERIFY(!OpenGame::rectOf(open.item("hintCard")).intersects(board));
            open.key(Qt::Key_Escape);
            QVERIFY(!open.shows("hintCard"));
            QVERIFY(open.game().isAssisted());
        }
    }

    void autoplayRunsByTouchUntilASwipeTakesOver()
    {
        OpenGame open({.windowSize = {360, 640}});
        open.choose("autoplay");
        QVERIFY(playsOn(open, 1));
        QVERIFY(open.shows("stop") && !open.shows("hint"));
        QVERIFY(open.spoken("announcement").startsWith("The coach is playing."));
        open.tap(open.centreOf("speed:max"));
        QVERIFY(playsOn(open, 100));
        open.swipe(Direction::Left);
        QVERIFY(hasStopped(open));
        QVERIFY(open.viewCatchesUp());
        QCOMPARE(open.spoken("score"), "Score: " + Wording::score(open.game().score()));

        open.choose("autoplay");
        QVERIFY(playsOn(open, 100));
        open.tap(open.centreOf("stop"));
        QVERIFY(hasStopped(open));
        QVERIFY(open.viewCatchesUp());
        QVERIFY(open.spoken("announcement").startsWith("Autoplay stopped."));
    }

    void autoplayRunsByKeyboard()
    {
        OpenGame open;
        open.key(Qt::Key_Plus);
        open.key(Qt::Key_P);
        for (const int key : {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Plus, Qt::Key_Minus})
            open.key(key);
        QCOMPARE(open.settings().autoplaySpeed(), AutoplaySpeed::Fast);
        for (const int key : {Qt::Key_P, Qt::Key_Escape, Qt::Key_U, Qt::Key_Space}) {
            QVERIFY(playsOn(open, 3));
            for (int presses = 0; presses < 6; ++presses)
                open.key(Qt::Key_Tab);
            QVERIFY(open.item("stop")->hasActiveFocus());
            open.key(key);
            QVERIFY(hasStopped(open));
            QVERIFY(open.item("board")->hasActiveFocus());
            QVERIFY(open.viewCatchesUp());
            open.key(Qt::Key_P);
        }
    }

    void autoplayStopsWhenNobodyIsWatching()
    {
        OpenGame open;
        open.settings().setAnimation(Animation::Off);
        open.key(Qt::Key_P);
        QVERIFY(playsOn(open, 1));
        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QVERIFY(hasStopped(open));

        open.key(Qt::Key_P);
        QVERIFY(playsOn(open, 1));
        open.key(Qt::Key_F1);
        open.key(Qt::Key_Escape);
        QVERIFY(hasStopped(open));
    }

    void autoplayEndsWithTheGame()
    {
        OpenGame open({.size = 3});
        open.key(Qt::Key_P);
        for (int step = 0; step < 3; ++step)
            open.key(Qt::Key_Plus);
        QVERIFY(eventually([&open] { return open.shows("endPanel"); }));
        QVERIFY(open.game().isOver() && hasStopped(open));
        QVERIFY(open.viewCatchesUp());
        QVERIFY(open.spoken("announcement").startsWith("Game over."));
        open.click("menu");
        QVERIFY(!open.item("autoplay")->isEnabled());
    }
};

TWENTY48_SUITE(CoachInPlayTest)
#include "tst_coach_in_play.moc"
