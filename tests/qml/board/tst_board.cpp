#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QAccessible>
#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void theSlideHasBegunAsSoonAsTheKeyIsDown()
    {
        const OpenGame open({.position = text(topRow("0,0,0,8"))});
        const QRectF start = OpenGame::rectOf(open.item("tile"));
        QKeyEvent left(QEvent::KeyPress, Qt::Key_Left, {});
        QCoreApplication::sendEvent(open.window(), &left);

        QCOMPARE(open.game().moveCount(), 1);
        QVERIFY(!open.shows("tile"));
        const QRectF sliding = OpenGame::rectOf(open.item("slidingTile"));
        QCOMPARE(sliding.top(), start.top());
        QVERIFY(sliding.left() < start.left());
        QVERIFY(sliding.left() > OpenGame::rectOf(open.item("board")).center().x());
        QVERIFY(open.viewCatchesUp());
    }

    void aChainSlidesAWholeLineIntoOneCell()
    {
        const OpenGame open({.position = text(topRow("16,8,4,2,2")), .preset = "chain"});
        QKeyEvent left(QEvent::KeyPress, Qt::Key_Left, {});
        QCoreApplication::sendEvent(open.window(), &left);
        QCOMPARE(open.items("slidingTile").size(), 5);
        QVERIFY(open.texts().contains("+2"));
        QVERIFY(open.viewCatchesUp());
    }

    void undoSlidesTheTilesBack()
    {
        const OpenGame open({.position = text(topRow("0,0,8,8"))});
        open.press(Direction::Left);
        open.settle();
        QKeyEvent undo(QEvent::KeyPress, Qt::Key_U, {});
        QCoreApplication::sendEvent(open.window(), &undo);
        QCOMPARE(open.items("slidingTile").size(), 2);
        for (const QQuickItem* tile : open.items("slidingTile"))
            QVERIFY(OpenGame::rectOf(tile).center().x() < open.centreOf("board").x());
        QTRY_COMPARE(open.shownPosition(), text(topRow("0,0,8,8")));
    }

    void aBlockedMoveGetsACue()
    {
        const OpenGame open({.position = text(topRow("2,4,0,0"))});
        QKeyEvent left(QEvent::KeyPress, Qt::Key_Left, {});
        QCoreApplication::sendEvent(open.window(), &left);
        QCOMPARE(OpenGame::rectOf(open.item("blockedCue")).left(),
                 OpenGame::rectOf(open.item("board")).left());
        QCOMPARE(open.game().moveCount(), 0);
        QTRY_VERIFY(!open.shows("blockedCue"));
        QCOMPARE(open.shownPosition(), text(topRow("2,4,0,0")));
    }

    void aNewSizeMidSlideLeavesNoGhosts()
    {
        OpenGame open({.size = 5});
        for (const int size : {3, 8, 4}) {
            open.press(Direction::Left);
            open.press(Direction::Right);
            open.settings().setShape(Shape::square(size));
            open.session().startNewGame();
            QVERIFY(open.viewCatchesUp());
            QCOMPARE(open.items("cell").size(), size * size);
        }
    }

    void withAnimationOffEveryKeyShowsItsResultAtOnce()
    {
        const OpenGame open;
        open.choose("settings");
        open.click("animation:off");
        open.click("back");
        Random random(1, 0);
        for (int presses = 0; presses < 100; ++presses) {
            QKeyEvent key(QEvent::KeyPress, Qt::Key_Left + random.below(4), {});
            QCoreApplication::sendEvent(open.window(), &key);
            QCOMPARE(open.shownPosition(), text(open.game().board()));
            QVERIFY(!open.shows("gain"));
        }
    }

    void nothingIsDrawnWhileIdle()
    {
        const OpenGame open({.position = text(topRow("2,2,0,0"))});
        open.press(Direction::Left);
        QTRY_VERIFY(!open.shows("gain"));
        open.settle();
        QTest::qWait(100);
        const QSignalSpy frames(open.window(), &QQuickWindow::afterAnimating);
        QTest::qWait(300);
        QCOMPARE(frames.size(), 0);
    }

    void cellsSayTheirValueAndPlace()
    {
        const OpenGame open({.position = "0,0,0/0,0,1048576/0,0,0"});
        QStringList names;
        for (QQuickItem* cell : open.items("cell"))
            names << QAccessible::queryAccessibleInterface(cell)->text(QAccessible::Name);
        QCOMPARE(names.at(1), "Empty, row 1, column 2");
        QCOMPARE(names.at(5), "1048576, row 2, column 3");
    }
};

TWENTY48_SUITE(BoardTest)
#include "tst_board.moc"
