#include "app/storage/game_file.h"
#include "tests/support/faults/faulty_disk.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

class ClosingTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedGamesAreOfferedForExportOneByOne()
    {
        const QTemporaryDir elsewhere;
        OpenGame open;
        const FaultyDisk disk(open.dataDir(), FaultyDisk::fullUntilAGameIsRemoved());
        playMoves(open.session(), 7);
        open.session().startNewGame();
        playMoves(open.session(), 4);
        for (const int moves : {4, 7}) {
            QVERIFY(!open.window()->close());
            open.click("accept");
            open.enter(elsewhere.filePath(QString::number(moves)));
            QCOMPARE(
                GameFile::read(elsewhere.filePath(QString("%1.t48").arg(moves))).game().moveCount(),
                moves);
        }
        QVERIFY(open.window()->close());
    }

    void thePlayerMayStayOrLeave()
    {
        OpenGame open;
        const FaultyDisk disk(open.dataDir(), FaultyDisk::fullUntilAGameIsRemoved());
        playMoves(open.session(), 2);
        QVERIFY(!open.window()->close());
        QVERIFY(!open.window()->close());
        open.click("reject");
        open.press(Direction::Down);
        QCOMPARE(open.game().moveCount(), 3);
        QVERIFY(!open.window()->close());
        open.click("otherAnswer");
        QVERIFY(!open.window()->isVisible());
    }

    void nothingIsAskedOnceThereIsRoom()
    {
        OpenGame open;
        {
            const FaultyDisk disk(open.dataDir(), FaultyDisk::fullUntilAGameIsRemoved());
            playMoves(open.session(), 2);
        }
        QVERIFY(open.window()->close());
    }
};

TWENTY48_SUITE(ClosingTest)
#include "tst_closing_linux.moc"
