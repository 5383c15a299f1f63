#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

void verifyNothingOverlaps(const OpenGame& open)
{
    QList<QRectF> taken;
    for (const char* name : {"board", "score", "best", "variant", "tip", "toolbar", "endPanel"}) {
        for (const QQuickItem* part : open.items(name)) {
            const QRectF rect = OpenGame::rectOf(part);
            QVERIFY2(QRectF({}, open.window()->size()).contains(rect), name);
            QVERIFY2(
                std::ranges::none_of(taken, [&](QRectF other) { return other.intersects(rect); }),
                name);
            taken << rect;
        }
    }
    QVERIFY(open.viewCatchesUp());
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowRemembersItsSize()
    {
        const QTemporaryDir dir;
        const QSize size(610, 430);
        OpenGame({.windowSize = size, .dataDir = dir.path()}).window()->close();
        Profile profile(dir.path());
        Session session(profile);
        QCOMPARE(GameWindow(profile, session).window().size(), size);
    }

    void theBoardFillsItsSpaceAndNothingCoversIt_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("share");
        QTest::newRow("320×480") << QSize(320, 480) << 0.75;
        QTest::newRow("360×640") << QSize(360, 640) << 0.9;
        QTest::newRow("640×320") << QSize(640, 320) << 0.9;
        QTest::newRow("800×360") << QSize(800, 360) << 0.9;
        QTest::newRow("700×700") << QSize(700, 700) << 0.7;
        QTest::newRow("2500×1380") << QSize(2500, 1380) << 0.9;
        QTest::newRow("4K") << QSize(3840, 2160) << 0.9;
    }

    void theBoardFillsItsSpaceAndNothingCoversIt()
    {
        QFETCH(const QSize, size);
        QFETCH(const double, share);
        const OpenGame open({.position = winAndLose});
        open.resize(size);
        const QRectF frame = OpenGame::rectOf(open.item("board"));
        QCOMPARE(frame.width(), frame.height());
        QVERIFY(frame.width() >= share * std::min(size.width(), size.height()));
        verifyNothingOverlaps(open);

        open.press(Direction::Left);
        open.settle();
        verifyNothingOverlaps(open);
        open.click("keepGoing");
        open.settle();
        verifyNothingOverlaps(open);
    }
};

TWENTY48_SUITE(LayoutTest)
#include "tst_layout.moc"
