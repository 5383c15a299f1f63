
#include "tests/support/suite.h"
#include "tests/support/window/input_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

void tapCell(const OpenGame& open, Cell cell)
{
    open.tap(OpenGame::rectOf(open.items("cell").at(cell)).center().toPoint());
}

void type(const OpenGame& open, const QString& digits)
{
    for (const QChar digit : digits)
        open.key(Qt::Key_0 + digit.digitValue());
}

QString editedPosition(const OpenGame& open)
{
    open.settle();
    open.perform("Ctrl+C");
    return QGuiApplication::clipboard()->text();
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void aPositionIsSetUpAskedAboutAndPlayed_data() { InputDriver::addRows(); }

    void aPositionIsSetUpAskedAboutAndPlayed()
    {
        OpenGame open;
        const InputDriver input(open);
        playMoves(open.session(), 3);
        const QString left = open.session().name();
        input.use("menu");
        input.use("learn");
        input.use("analysis");
        QVERIFY(open.viewCatchesUp());
        input.use("clear");
        QVERIFY(!open.item("playPosition")->isEnabled() && !open.item("analyse")->isEnabled());

        if (input.touches()) {
            tapCell(open, 0);
            input.use("tile:2048");
            for (const Cell cell : {0, 1, 2, 2, 3, 3, 3, 4})
                tapCell(open, cell);
            input.use("tile:0");
        } else {
            while (!open.item("board")->hasActiveFocus())
                open.key(Qt::Key_Tab);
            for (const char* tile : {"4096", "2", "4", "8"}) {
                type(open, tile);
                open.press(Direction::Right);
            }
        }
        const QString position = text(topRow("4096,2,4,8"));
        open.settle();
        QCOMPARE(open.shownPosition(), position);

        input.use("analyse");
        QTRY_VERIFY(open.shows("betterArrow"));
        QCOMPARE(open.spoken("bestMove"), "Down: Best, 100%");
        input.use("playPosition");
        QCOMPARE(text(open.game().board()), position);
        input.move(Direction::Down);
        QVERIFY(open.game().moveCount() == 1 && open.game().isAssisted());
        QVERIFY(!open.session().library().journalOf(left).game().isAssisted());

        // It is still there for another go.
        input.use("menu");
        input.use("learn");
        input.use("analysis");
        input.use("analyse");
        open.settle();
        QCOMPARE(open.shownPosition(), position);
    }

    void everyTileCanBeTyped()
    {
        OpenGame open;
        open.choose("learn");
        open.click("analysis");
        for (int exponent = Tile::maxExponent; exponent >= 0; --exponent) {
            const QString value = QString::number(Tile::fromExponent(exponent).value());
            open.press(Direction::Left);
            type(open, value);
            QCOMPARE(open.spoken("announcement"),
                     QString("Row 1, column 1: %1.").arg(exponent > 0 ? value : "empty"));
        }
        for (const int key : {Qt::Key_Minus, Qt::Key_Plus, Qt::Key_Space, Qt::Key_7})
            open.key(key);
        QVERIFY(open.textOf("confirmation").contains("power of two"));
        open.key(Qt::Key_Return);
        QCOMPARE(open.game().board()[0].value(), 4);
    }

    void pastingFillsTheBoardAndLeavesTheGame()
    {
        OpenGame open;
        const GameSetup setup = open.game().setup();
        open.choose("learn");
        open.click("analysis");
        QGuiApplication::clipboard()->setText("【2，0，2】【0，4，0】【0，0，8】");
        open.perform("Ctrl+V");
        QCOMPARE(editedPosition(open), "2,0,2/0,4,0/0,0,8");

        QGuiApplication::clipboard()->setText("2,0,0/0,6,0/0,0,0");
        open.click("paste");
        QVERIFY(open.texts().filter("Row 2, column 2: 6 is not a tile").size() == 1);
        QCOMPARE(editedPosition(open), "2,0,2/0,4,0/0,0,8");

        QGuiApplication::clipboard()->setText("https://2048verse.com/p/212152128721b962");
        open.click("paste");
        QCOMPARE(open.textOf("remark"), "No move is possible in this position.");
        open.key(Qt::Key_Return);
        open.click("size:3");
        QCOMPARE(editedPosition(open), "4,2,4/32,4,2/256,128,4");
        open.click("size:4");
        QCOMPARE(editedPosition(open), "4,2,4,2/32,4,2,4/256,128,4,2/2048,512,64,4");
        QCOMPARE(open.game().setup(), setup);
    }

    void theValuesAreForTheBoardAsItStands()
    {
        OpenGame open;
        open.choose("learn");
        open.click("analysis");
        open.perform("clear");
        type(open, "64");
        open.key(Qt::Key_T);
        QTRY_VERIFY(open.shows("betterArrow"));
        QCOMPARE(open.texts().count("Blocked"), 2);
        QVERIFY(!open.game().isAssisted());
        open.key(Qt::Key_E);
        QVERIFY(!open.shows("betterArrow") && !open.shows("hintPanel"));
        open.key(Qt::Key_Delete);
        open.press(Direction::Right);
        type(open, "8");
        open.key(Qt::Key_T);
        QTRY_COMPARE(open.texts().count("Blocked"), 1);
    }

    void askingAboutTheGameInProgressAssistsIt()
    {
        // With the clock on, it has best times at stake.
        OpenGame open({.guardsRecords = true});
        open.settings().setShowsClock(true);
        for (const char* name : {"menu", "learn", "analysis", "analyse", "reject"})
            open.click(name);
        open.settle();
        QVERIFY(!open.shows("betterArrow") && !open.game().isAssisted());
        open.click("analyse");
        open.click("accept");
        QTRY_VERIFY(open.shows("betterArrow"));
        QVERIFY(open.game().isAssisted());
    }
};

TWENTY48_SUITE(EditorTest)
#include "tst_editor.moc"
