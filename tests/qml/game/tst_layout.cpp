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
        Library library(profile);
        Session session(library);
        QCOMPARE(GameWindow(session).window().size(), size);
    }

    void theBoardFillsItsSpaceAndNothingCoversIt_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("share");
        QTest::newRow("320×480") << QSize(320, 480) << 0.75;
        QTest::newRow("360×640") << QSize(360, 640) << 0.9;
        QTest::newRow("390×844") << QSize(390, 844) << 0.9;
        QTest::newRow("640×320") << QSize(640, 320) << 0.9;
        QTest::newRow("800×360") << QSize(800, 360) << 0.9;
        QTest::newRow("700×700") << QSize(700, 700) << 0.55;
        // A desktop caps the board, and has the controls under it.
        QTest::newRow("2500×1380") << QSize(2500, 1380) << 0.65;
        QTest::newRow("4K") << QSize(3840, 2160) << 0.65;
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

    void nothingMovesUnderAThumb_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<TextSize>("textSize");
        QTest::addColumn<bool>("showsArrows");
        QTest::newRow("phone") << QSize(390, 844) << TextSize::Normal << false;
        QTest::newRow("on its side") << QSize(844, 390) << TextSize::Normal << true;
        QTest::newRow("smallest") << QSize(320, 480) << TextSize::Normal << false;
        QTest::newRow("desktop") << QSize(1280, 800) << TextSize::Normal << false;
        QTest::newRow("large text") << QSize(390, 844) << TextSize::Largest << true;
    }

    void nothingMovesUnderAThumb()
    {
        QFETCH(const QSize, size);
        QFETCH(const TextSize, textSize);
        QFETCH(const bool, showsArrows);
        OpenGame open({.windowSize = size});
        open.settings().setTextSize(textSize);
        open.settings().setShowsArrows(showsArrows);
        open.settings().setAnimation(Animation::Off);
        const auto places = [&open] {
            open.settle();
            QList<QRectF> rects{OpenGame::rectOf(open.item(open.shows("stop") ? "stop" : "hint"))};
            for (const char* name : {"board", "toolbar", "undo", "newGame", "menu", "arrows"}) {
                if (open.shows(name))
                    rects << OpenGame::rectOf(open.item(name));
            }
            return rects;
        };
        const QList<QRectF> atFirst = places();
        const auto step = [&](const QString& action, const QString& thenShown) {
            open.perform(action);
            QTRY_VERIFY2(open.shows(thenShown), qPrintable(action));
            QVERIFY2(places() == atFirst, qPrintable(action));
        };
        step("Left", "goal");
        step("undo", "redo");
        step("hint", "hintCard");
        step("P", "speed");
        step("stop", "hint");
        step("Ctrl+C", "confirmation");
        open.session().startNewGame({.position = board(winAndLose)});
        step("Left", "keepGoing");
        step("keepGoing", "endPanel");
        step("undo", "offer");
        step("newGame", "goBack");
    }

    void aWarningLeavesAPhonesBoardWhereItIs()
    {
        OpenGame open({.windowSize = {390, 844}});
        const QRectF board = OpenGame::rectOf(open.item("board"));
        open.services().notices()->warn(
            "Something has gone wrong.\nThis is its cause.\nAnd here is its place.");
        open.settle();
        QCOMPARE(OpenGame::rectOf(open.item("board")), board);
        QVERIFY(OpenGame::rectOf(open.item("warning")).bottom() <=
                OpenGame::rectOf(open.item("score")).top());
    }

    void theMenuIsShortEnoughNotToScrollOnItsSide()
    {
        const OpenGame open({.windowSize = {844, 390}});
        open.click("menu");
        open.settle();
        QVERIFY(!open.item("menuList")->property("interactive").toBool());
    }

    void aDesktopShowsMoreBesideTheBoard()
    {
        const OpenGame open({.windowSize = {1280, 800}});
        open.press(Direction::Left);
        QCOMPARE(open.spoken("moveCount"), "Moves: 1");
        const QRectF board = OpenGame::rectOf(open.item("board"));
        QVERIFY(board.width() < 600 && std::abs(board.center().x() - 640) <= 1 &&
                !open.shows("menu"));
        open.click("review");
        QVERIFY(open.shows("reviewPage"));
        open.click("back");
        open.click("today");
        QVERIFY(open.shows("todayPage"));
    }

    void aLossOnADesktopShowsItsChartAndTurningPoint()
    {
        OpenGame open({.windowSize = {1280, 800}});
        playMoves(open.session(), 5000);
        QTRY_VERIFY_WITH_TIMEOUT(
            open.shows("lossStory") &&
                open.textOf("lossStory").contains(QRegularExpression("[Mm]oves? \\d")),
            120'000);
        QVERIFY(open.shows("prospects") && open.spoken("announcement").contains("Game over."));
        open.click("undo");
        QTRY_VERIFY(!open.shows("lossPanel"));
    }
};

TWENTY48_SUITE(LayoutTest)
#include "tst_layout.moc"
