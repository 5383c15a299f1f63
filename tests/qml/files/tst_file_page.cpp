#include "app/storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"
#include "tests/support/window/input_driver.h"

using namespace twenty48;
using namespace twenty48::test;

class FilePageTest : public QObject {
    Q_OBJECT

    /// Leaves the page open in the test's folder.
    void openPage(OpenGame& open, const QString& keys) const
    {
        open.device()->setProperty("hasFileDialog", false);
        open.perform(keys);
        open.enter(m_dir->path());
        QCOMPARE(open.textOf("folderPath"), QDir::toNativeSeparators(m_dir->path()));
    }

    std::optional<QTemporaryDir> m_dir;

private slots:
    void init() { m_dir.emplace(); }

    void enterUsesTheNameShownAndNeverAnotherFile()
    {
        OpenGame open;
        for (const int moves : {9, 4}) {
            open.session().startNewGame();
            playMoves(open.session(), moves);
            openPage(open, "Ctrl+E");
            const QString shown = open.textOf("fileName");
            open.key(Qt::Key_Return);
            QCOMPARE(GameFile::read(m_dir->filePath(shown)).game().moveCount(), moves);
            QVERIFY(open.shows("board"));
        }
        QCOMPARE(snapshotOf(m_dir->path()).size(), 2);
    }

    void namesAreTakenAsTyped()
    {
        OpenGame open;
        playMoves(open.session(), 3);
        for (const QString name : {"我的对局", "game #2", "100%25 & more"}) {
            openPage(open, "Ctrl+E");
            open.enter(name);
            QVERIFY2(QFile::exists(m_dir->filePath(name + ".t48")), qPrintable(name));
        }
        open.perform("Ctrl+N");
        open.perform("Ctrl+O");
        open.enter("game #2.t48");
        QCOMPARE(open.game().moveCount(), 3);
        QVERIFY(open.shows("board"));
    }

    void replacingAsksFirst()
    {
        writeFile(m_dir->filePath("old.t48"), "precious");
        OpenGame open;
        openPage(open, "Ctrl+E");
        open.enter("old");
        QVERIFY(open.shows("accept"));
        open.settle();
        open.key(Qt::Key_Return);
        QCOMPARE(readFile(m_dir->filePath("old.t48")), "precious");
        open.click("chooseFile");
        open.click("accept");
        QCOMPARE(readFile(m_dir->filePath("old.t48")).toStdString(),
                 open.session().journal().text());
    }

    void aFailureKeepsThePageOpen()
    {
        OpenGame open;
        openPage(open, "Ctrl+E");
        open.enter("nowhere/game");
        QVERIFY(open.textOf("warning").contains("no such folder") && open.shows("filePage"));
        open.enter("game");
        QVERIFY(!open.shows("warning") && open.shows("board"));
    }

    void aFileIsFoundByBrowsing_data() { InputDriver::addRows(); }

    void aFileIsFoundByBrowsing()
    {
        replaceFile(m_dir->filePath("replays/&lt;b&gt;.t48"), readFile(samplePath("game-v1.t48")));
        OpenGame open;
        const InputDriver input(open);
        openPage(open, "Ctrl+O");
        for (const QString name : {"replays", "&lt;b&gt;.t48"}) {
            QCOMPARE(open.spoken("fileRow"), name);
            input.use("fileRow");
        }
        QVERIFY(open.game().hasWon() && open.shows("board"));
    }

#ifdef Q_OS_LINUX
    void markupStaysTextAndNothingPilesUp()
    {
        writeFile(m_dir->filePath("<h1>b.t48"), "");
        OpenGame open;
        const auto countThreads = [] { return QDir("/proc/self/task").count(); };
        // It starts the thread that syncs the game.
        open.services().library()->flush();
        const auto threads = countThreads();
        for (int count = 0; count < 10; ++count) {
            openPage(open, "Ctrl+O");
            open.settle();
            QVERIFY(open.texts().contains("<h1>b.t48"));
            QCOMPARE(OpenGame::rectOf(open.item("fileRow")).height(), 48);
            open.key(Qt::Key_Escape);
        }
        QTRY_VERIFY(countThreads() <= threads);
        QTRY_VERIFY(!open.window()->findChild<QObject*>("filePage"));
    }
#endif
};

TWENTY48_SUITE(FilePageTest)
#include "tst_file_page.moc"
