#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace twenty48;
using namespace twenty48::test;

class GoingBackTest : public QObject {
    Q_OBJECT

private slots:
    void oneTapBringsBackAGameThatWasLeft_data()
    {
        QTest::addColumn<QStringList>("slip");
        QTest::newRow("new game") << QStringList{"newGame"};
        QTest::newRow("twice") << QStringList{"newGame", "Ctrl+N"};
        QTest::newRow("and two moves") << QStringList{"newGame", "Left", "Right"};
        QTest::newRow("and an undo") << QStringList{"newGame", "Left", "Right", "U", "U"};
        QTest::newRow("and again") << QStringList{"newGame", "Left", "Right", "Ctrl+N"};
        QTest::newRow("with the clock")
            << QStringList{"Ctrl+,", "showClock", "back", "newGame", "Left", "Right"};
        QTest::newRow("paste") << QStringList{"Ctrl+V"};
        QTest::newRow("settings") << QStringList{"variantButton", "size:5", "startNow"};
        QTest::newRow("analysis") << QStringList{"F2", "analysis", "playPosition"};
    }

    void oneTapBringsBackAGameThatWasLeft()
    {
        QFETCH(const QStringList, slip);
        OpenGame open({.windowSize = {390, 844}});
        QGuiApplication::clipboard()->setText(aboutToWin);
        playMoves(open.session(), 30);
        const std::string before = open.session().journal().text();
        for (const QString& step : slip)
            open.perform(step);
        QVERIFY(open.game().moveCount() < 3);
        open.click("goBack");
        QVERIFY(open.session().journal().text().starts_with(before) &&
                open.game().moveCount() == 30);
        QVERIFY(open.viewCatchesUp());
        QVERIFY(!open.shows("goBack"));
    }

    void theOfferOutlastsARestart()
    {
        const QTemporaryDir dir;
        QString position;
        {
            OpenGame open({.dataDir = dir.path()});
            playMoves(open.session(), 30);
            position = text(open.game().board());
            open.click("newGame");
            playMoves(open.session(), 2);
        }
        const OpenGame open({.dataDir = dir.path()});
        QTRY_VERIFY(open.shows("goBack"));
        QCOMPARE(open.textOf("goBack"), "Previous game");
        open.click("goBack");
        QCOMPARE(text(open.game().board()), position);
    }

    void theOfferEndsOnceTheNewGameIsUnderWay()
    {
        OpenGame open;
        open.click("newGame");
        QVERIFY(!open.shows("goBack"));
        playMoves(open.session(), 3);
        open.click("newGame");
        playMoves(open.session(), 4);
        QVERIFY(open.shows("goBack"));
        playMoves(open.session(), 1);
        QVERIFY(!open.shows("goBack"));
    }

    void aDeletedGameIsNotOffered()
    {
        OpenGame open;
        playMoves(open.session(), 3);
        const QString name = open.session().name();
        open.click("newGame");
        open.session().remove(name);
        QVERIFY(!open.shows("goBack"));
    }
};

TWENTY48_SUITE(GoingBackTest)
#include "tst_going_back.moc"
