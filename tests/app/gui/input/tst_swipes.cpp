#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

enum class Pointer : std::uint8_t { Finger, Mouse };

/// An open game, a finger or the mouse, and a record of the moves that they ask for.
class PointerDriver : public QObject {
public:
    PointerDriver()
    {
        connect(&open.session(), &Session::moved, this,
                [this](const Turn& turn) { moves << turn.move.direction; });
        connect(&open.session(), &Session::blocked, this, [this](Direction way) { moves << way; });
    }

    void down(QPoint point)
    {
        m_start = point;
        if (usesFinger())
            open.touch().press(0, point);
        else
            QTest::mousePress(open.window(), Qt::LeftButton, {}, point);
    }

    void moveBy(QPoint offset) const
    {
        if (usesFinger())
            open.touch().move(0, m_start + offset);
        else
            QTest::mouseMove(open.window(), m_start + offset);
    }

    void upAt(QPoint offset) const
    {
        if (usesFinger())
            open.touch().release(0, m_start + offset);
        else
            QTest::mouseRelease(open.window(), Qt::LeftButton, {}, m_start + offset);
    }

    static bool usesFinger()
    {
        QFETCH_GLOBAL(const Pointer, pointer);
        return pointer == Pointer::Finger;
    }

    static QSize windowSize()
    {
        QFETCH_GLOBAL(const QSize, size);
        return size;
    }

    OpenGame open{{.windowSize = windowSize()}};
    QPoint centre = open.centreOf("board");
    QList<Direction> moves;

private:
    QPoint m_start;
};

} // namespace

class SwipesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Pointer>("pointer");
        QTest::addColumn<QSize>("size");
        QTest::newRow("finger, portrait") << Pointer::Finger << QSize(360, 640);
        QTest::newRow("finger, landscape") << Pointer::Finger << QSize(800, 360);
        QTest::newRow("mouse") << Pointer::Mouse << QSize(480, 700);
    }

    void eachDirectionWorks()
    {
        const PointerDriver hand;
        for (const Direction direction : allDirections)
            PointerDriver::usesFinger() ? hand.open.swipe(direction) : hand.open.drag(direction);
        QCOMPARE(hand.moves, QList(allDirections.begin(), allDirections.end()));
        QVERIFY(hand.open.viewCatchesUp());
    }

    void aSlantedSwipeMovesOnceBeforeItEnds()
    {
        PointerDriver hand;
        hand.down(hand.centre);
        hand.moveBy({20, -8});
        QCOMPARE(hand.moves.size(), 0);
        hand.moveBy({30, -12});
        QCOMPARE(hand.moves, QList{Direction::Right});
        hand.moveBy({100, -40});
        hand.moveBy({0, 120});
        hand.upAt({0, 120});
        QCOMPARE(hand.moves, QList{Direction::Right});
    }

    void aShortFlickCounts()
    {
        PointerDriver hand;
        hand.down(hand.centre);
        hand.upAt({-2, 15});
        QCOMPARE(hand.moves, QList{Direction::Down});
    }

    void aSwipeMayStartOffTheBoard()
    {
        PointerDriver hand;
        hand.down({5, 5});
        hand.moveBy({0, 60});
        hand.upAt({0, 60});
        QCOMPARE(hand.moves, QList{Direction::Down});
    }

    void aSwipeFromAButtonDoesNotClickIt()
    {
        PointerDriver hand;
        const QSignalSpy clicks(hand.open.item("newGame"), SIGNAL(clicked()));
        for (const bool flick : {false, true}) {
            hand.down(hand.open.centreOf("newGame") - QPoint(13, 0));
            if (!flick)
                hand.moveBy({26, 0});
            hand.upAt({26, 0});
            QVERIFY(!hand.open.item("newGame")->property("down").toBool());
        }
        QCOMPARE(hand.moves, QList<Direction>(2, Direction::Right));
        QCOMPARE(clicks.size(), 0);

        hand.down(hand.open.centreOf("newGame"));
        hand.moveBy({4, 3});
        hand.upAt({4, 3});
        QCOMPARE(clicks.size(), 1);
    }

    void aTapOrAWobbleIsNoMove()
    {
        PointerDriver hand;
        hand.down(hand.centre);
        hand.moveBy({7, 2});
        hand.upAt({7, 2});

        hand.down(hand.centre);
        for (const QPoint offset : {QPoint(18, 22), QPoint(44, 38), QPoint(60, 68), QPoint(90, 80)})
            hand.moveBy(offset);
        hand.upAt({90, 80});
        QCOMPARE(hand.moves.size(), 0);
    }

    void twoFingersAreNoMove()
    {
        const PointerDriver hand;
        const QPoint first = hand.centre;
        const QPoint second = first + QPoint(0, 60);
        const QPoint right(70, 0);
        hand.open.touch().press(0, first);
        hand.open.touch().stationary(0).press(1, second);
        hand.open.touch().move(0, first + right).move(1, second + right);
        hand.open.touch().stationary(0).release(1, second + right);
        hand.open.touch().move(0, first + 2 * right);
        hand.open.touch().release(0, first + 2 * right);
        QCOMPARE(hand.moves.size(), 0);
        hand.open.swipe(Direction::Up);
        QCOMPARE(hand.moves, QList{Direction::Up});
    }

    void aCancelledTouchIsNoMove()
    {
        const PointerDriver hand;
        hand.open.touch().press(0, hand.centre);
        hand.open.touch().move(0, hand.centre + QPoint(18, 0));
        QTouchEvent cancel(QEvent::TouchCancel, OpenGame::touchScreen());
        QCoreApplication::sendEvent(hand.open.window(), &cancel);
        hand.open.touch().release(0, hand.centre + QPoint(60, 0));
        QCOMPARE(hand.moves.size(), 0);
    }

    void swipesDoNotReachTheBoardUnderAPageOrDialog()
    {
        PointerDriver hand;
        hand.open.session().startNewGame({.position = topRow("2,4,0,0")});
        for (const bool opensPage : {true, false}) {
            opensPage ? hand.open.choose("settings") : hand.open.click("menu");
            hand.down({5, 100});
            hand.moveBy({60, 0});
            hand.upAt({60, 0});
            hand.open.key(Qt::Key_Escape);
        }
        QCOMPARE(hand.moves.size(), 0);
    }
};

TWENTY48_SUITE(SwipesTest)
#include "tst_swipes.moc"
