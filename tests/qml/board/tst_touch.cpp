#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QFontInfo>
#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

QList<qreal> leftEdgesOfTiles(const OpenGame& open)
{
    QList<qreal> edges;
    for (const QQuickItem* tile : open.items("tile"))
        edges << OpenGame::rectOf(tile).left();
    std::ranges::sort(edges);
    return edges;
}

} // namespace

class TouchTest : public QObject {
    Q_OBJECT

private slots:
    void tilesThatCanMoveLeanWithADragAndSettleIfItIsTakenBack()
    {
        OpenGame open({.position = "8,0,0,0/0,0,0,0/0,0,4,0/0,0,0,0"});
        const QPoint start = open.centreOf("board");
        const QList<qreal> resting = leftEdgesOfTiles(open);
        open.touch().press(0, start);
        open.touch().move(0, start - QPoint(18, 0));
        const QList<qreal> leaning = leftEdgesOfTiles(open);
        QVERIFY(leaning.at(0) == resting.at(0) && leaning.at(1) < resting.at(1) - 5);
        open.touch().move(0, start - QPoint(2, 0));
        open.touch().release(0, start - QPoint(2, 0));
        QTRY_COMPARE(leftEdgesOfTiles(open), resting);
        QCOMPARE(open.game().moveCount(), 0);

        open.settings().setAnimation(Animation::Off);
        open.touch().press(0, start + QPoint(0, 60));
        open.touch().move(0, start + QPoint(-18, 60));
        QCOMPARE(leftEdgesOfTiles(open), resting);
        open.touch().release(0, start + QPoint(0, 60));
    }

    void aDiagonalDragFromAButtonDoesNothing()
    {
        OpenGame open;
        playMoves(open.session(), 8);
        const QPoint start = open.centreOf("newGame") - QPoint(12, 12);
        open.touch().press(0, start);
        open.touch().move(0, start + QPoint(24, 24));
        open.touch().release(0, start + QPoint(24, 24));
        open.settle();
        QCOMPARE(open.game().moveCount(), 8);
    }

    void thePopAndTheVibrationGrowWithTheTile()
    {
        qreal lastScale = 1;
        int lastStrength = -1;
        for (const char* row : {"4,4,0,0", "64,64,0,0", "512,512,0,0"}) {
            OpenGame open({.position = text(topRow(row))});
            open.settings().setVibrates(true);
            const QSignalSpy vibrations(open.device(), &Device::vibrated);
            open.press(Direction::Left);
            QVERIFY(open.viewCatchesUp());
            QQuickItem* tile = std::ranges::max(open.items("tile"), {}, [](const QQuickItem* each) {
                return each->property("value").toInt();
            });
            // Half way through its pop.
            tile->parentItem()->setProperty("phase", 0.5);
            QVERIFY(std::exchange(lastScale, tile->scale()) + 0.03 < tile->scale());
            const int strength = vibrations.first().first().toInt();
            QVERIFY(std::exchange(lastStrength, strength) < strength);
        }
    }

    void aHandShowsTheFirstSwipeOnceAndOnlyWithoutAKeyboard()
    {
        const OpenGame open({.windowSize = {390, 844}});
        QVERIFY(!open.shows("swipeHand"));
        open.device()->setProperty("hasKeyboard", false);
        QTRY_VERIFY(open.item("swipeHand")->opacity() > 0);
        QTRY_COMPARE(open.item("swipeHand")->property("phase").toReal(), 1);
        QCOMPARE(open.item("swipeHand")->opacity(), 0);
        open.swipe(Direction::Left);
        open.swipe(Direction::Right);
        QVERIFY(!open.shows("swipeHand"));
    }

    void digitsAreInTheGamesOwnFiguresAndGreatTilesAreFramed()
    {
        const OpenGame open({.position = "4096,2048,1024,0/0,0,0,0/0,0,0,0/0,0,0,0"});
        QCOMPARE(QFontInfo(open.item("score")->property("font").value<QFont>()).family(),
                 "Twenty48 Numerals");
        QCOMPARE(std::ranges::count_if(
                     open.items("frame"),
                     [&](QQuickItem* frame) { return open.item("board")->isAncestorOf(frame); }),
                 2);
    }
};

TWENTY48_SUITE(TouchTest)
#include "tst_touch.moc"
