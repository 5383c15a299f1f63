#include "app/storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/replays.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

using namespace twenty48;
using namespace twenty48::test;

namespace {

void dropData(const OpenGame& open, const QMimeData& data)
{
    const QPoint place(100, 300);
    // Qt 6.4 takes only a QPoint here, which newer versions deprecate.
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});)
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(open.window(), &enter);
    QCoreApplication::sendEvent(open.window(), &drop);
}

void dropFile(const OpenGame& open, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    dropData(open, data);
}

/// The dialog belongs to the system, so this answers it as the system would.
void answerFileDialog(const OpenGame& open, const QString& path)
{
    open.settle();
    auto* dialog = open.window()->findChild<QObject*>("fileDialog");
    QVERIFY(dialog && dialog->property("visible").toBool());
    QMetaObject::invokeMethod(dialog, "close");
    dialog->setProperty("selectedFile", QUrl::fromLocalFile(path));
    QMetaObject::invokeMethod(dialog, "accepted");
    open.reactivate();
}

} // namespace

class ImportExportTest : public QObject {
    Q_OBJECT

private slots:
    void aGameGoesOutAndComesBackThroughTheHistory()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("对局 #1.t48");
        QString position;
        {
            OpenGame open;
            playMoves(open.session(), 9);
            position = text(open.game().board());
            open.device()->setProperty("hasFileDialog", true);
            for (const char* name : {"menu", "history", "more", "export", "accept"})
                open.click(name);
            answerFileDialog(open, path);
            QCOMPARE(open.textOf("confirmation"), "Game exported.");
        }
        const OpenGame open;
        open.device()->setProperty("hasFileDialog", true);
        open.choose("history");
        open.click("files");
        open.click("open");
        answerFileDialog(open, path);
        QTRY_COMPARE(open.shownPosition(), position);
        QCOMPARE(open.textOf("variant"), "4×4 Classic · Imported");
        open.click("accept");
        QCOMPARE(open.textOf("variant"), "4×4 Classic");
        open.key(Qt::Key_U);
        QCOMPARE(open.game().moveCount(), 8);
    }

    void aReplayGoesOutAndComesBackAsText()
    {
        OpenGame open({.position = "2,0,0,0/0,0,0,2"});
        playMoves(open.session(), 9);
        const QString position = text(open.game().board());
        for (const char* step : {"Ctrl+L", "Alt+C"})
            open.perform(step);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("2x4-1_"));
        for (const char* step : {"Ctrl+N", "F2", "analysis", "Ctrl+V"})
            open.perform(step);
        QCOMPARE(open.textOf("variant"), "2×4 Classic · Imported");
        QTRY_COMPARE(open.shownPosition(), position);

        QMimeData data;
        const Journal other = timedGame({3, 4}, 1, 30);
        data.setText("REPLAY_v1RPL_B64_" + rpl1Of(other).toBase64());
        dropData(open, data);
        QTRY_COMPARE(open.shownPosition(), text(other.game().board()));
    }

    void pasteAndBackupsAreWhereOneWouldLook()
    {
        const OpenGame open;
        open.device()->setProperty("hasFileDialog", false);
        QGuiApplication::clipboard()->setText(aboutToWin);
        for (const QStringList& way :
             {QStringList{"Ctrl+L", "files"}, {"F1"}, {"Ctrl+,"}, {"Ctrl+O"}}) {
            open.perform("Ctrl+N");
            for (const QString& step : way)
                open.perform(step);
            QVERIFY(open.shows("exportAll") || open.shows("filePage"));
            open.click("paste");
            QCOMPARE(text(open.game().board()), aboutToWin);
        }
    }

    void aReplayIsExportedToAFileUnlessItsFormatCannotHoldTheGame()
    {
        const QTemporaryDir dir;
        OpenGame open({.preset = "double"});
        open.device()->setProperty("hasFileDialog", false);
        playMoves(open.session(), 9);
        for (const char* step : {"Ctrl+L", "more", "export", "otherAnswer"})
            open.perform(step);
        QVERIFY(open.services().notices()->warning().contains("only classic") &&
                !open.shows("filePage"));

        open.settings().setPreset("classic");
        open.perform("Ctrl+N");
        playMoves(open.session(), 9);
        open.perform("Ctrl+E");
        open.enter(dir.filePath("mine.vrs"));
        QVERIFY(readFile(dir.filePath("mine.vrs")).startsWith("4x4-1_"));
        QVERIFY(GameFile::read(dir.filePath("mine.vrs")).game().moves() == open.game().moves());
    }

    void severalFilesGoToTheHistoryAndTheBadOnesAreNamed()
    {
        const QTemporaryDir dir;
        QList<QUrl> urls;
        for (Seed seed = 0; seed < 6; ++seed) {
            urls << QUrl::fromLocalFile(dir.filePath(QString("&amp;%1.vrs").arg(seed)));
            writeFile(urls.last().toLocalFile(),
                      rpl1Of(timedGame({}, seed, 30)).chopped(seed == 2 ? 1 : 0));
        }
        OpenGame open;
        playMoves(open.session(), 3);
        QMimeData data;
        data.setUrls(urls);
        dropData(open, data);
        QTRY_COMPARE(open.textOf("transferStatus"),
                     "5 games added to the history. 1 file could not be opened.");
        QVERIFY(open.textOf("transferProblems").contains("'&amp;2.vrs'"));

        open.device()->setProperty("hasFileDialog", false);
        open.perform("Ctrl+O");
        open.enter(dir.path());
        open.click("openAll");
        QTRY_VERIFY(open.textOf("transferStatus").contains("5 files held nothing new"));
        open.click("afterTransfer");
        QTRY_COMPARE(open.item("historyList")->property("count"), 6);
        QCOMPARE(open.game().moveCount(), 3);
    }

    void aPastGameIsExportedFromTheHistory()
    {
        const QTemporaryDir dir;
        OpenGame open;
        playMoves(open.session(), 9);
        open.click("newGame");
        open.choose("history");
        QTRY_COMPARE(open.items("historyRow").size(), 2);
        open.device()->setProperty("hasFileDialog", true);
        open.click("more");
        open.click("export");
        open.click("accept");
        answerFileDialog(open, dir.filePath("past.t48"));
        QCOMPARE(GameFile::read(dir.filePath("past.t48")).game().moveCount(), 9);
    }

    void allGamesGoOutAndComeBackThroughTheSettings()
    {
        const QTemporaryDir dir;
        qint64 best = 0;
        {
            OpenGame open;
            playMoves(open.session(), 40);
            best = open.game().score();
            open.click("newGame");
            playMoves(open.session(), 9);
            open.device()->setProperty("hasFileDialog", true);
            open.choose("settings");
            open.click("exportAll");
            answerFileDialog(open, dir.filePath("all.t48"));
            QTRY_COMPARE(open.textOf("transferStatus"), "2 games backed up.");
        }
        OpenGame open;
        open.device()->setProperty("hasFileDialog", true);
        open.choose("settings");
        open.click("openFile");
        answerFileDialog(open, dir.filePath("all.t48"));
        QTRY_COMPARE(open.textOf("transferStatus"), "2 games added to the history.");
        open.click("back");
        QVERIFY(open.viewCatchesUp());
        QCOMPARE(open.game().moveCount(), 9);
        QTRY_COMPARE(open.session().playerBest().score, best);
    }

    void aBackupAndAGameAreOfferedNamesThatDiffer()
    {
        OpenGame open;
        open.device()->setProperty("hasFileDialog", false);
        open.perform("Ctrl+E");
        QVERIFY(open.textOf("fileName").startsWith("2048-game-"));
        open.perform("Ctrl+,");
        open.click("exportAll");
        QVERIFY(open.textOf("fileName").startsWith("2048-all-games-"));
    }

    void damageInABackupIsToldEachTime()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("cut.t48"), readFile(samplePath("backup-v1.t48")).first(1500));
        const OpenGame open;
        for (int time = 0; time < 2; ++time) {
            dropFile(open, dir.filePath("cut.t48"));
            QTRY_VERIFY(open.shows("transferProblems"));
            QVERIFY(open.textOf("transferProblems").contains("'cut.t48' is cut short"));
        }
    }

    void aRestoreCanBeStoppedAndTakenUpAgain()
    {
        constexpr int count = 3000;
        const QTemporaryDir old;
        writePastGames(old.path(), count, 5);
        beginBackup(DataFolder(old.path()), old.filePath("all.t48"))->run();
        OpenGame open;
        Transfer& transfer = *open.services().importExport()->transfer();
        // As soon as there is a button, so that no machine is quick enough to finish first.
        connect(
            &transfer, &Transfer::changed, this,
            [&open] { QMetaObject::invokeMethod(open.item("stopTransfer"), "clicked"); },
            Qt::SingleShotConnection);
        dropFile(open, old.filePath("all.t48"));
        QTRY_VERIFY(open.textOf("transferStatus").startsWith("Stopped"));
        dropFile(open, old.filePath("all.t48"));
        QTRY_VERIFY_WITH_TIMEOUT(!transfer.isRunning(), 60'000);
        QCOMPARE(open.session().library().rescan().statistics.totals.games, count);
    }

    void severalGamesCanBeClaimedAtOnceAndOneDisownedInTheHistory()
    {
        const QTemporaryDir old;
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(saveGame(old, 10)), QUrl::fromLocalFile(saveGame(old, 10))});
        OpenGame open;
        const auto counted = [&open] {
            return open.session().library().rescan().statistics.totals.games;
        };
        dropData(open, data);
        QTRY_VERIFY(open.shows("claimAll"));
        QCOMPARE(counted(), 0);
        open.click("claimAll");
        QCOMPARE(counted(), 2);
        open.click("afterTransfer");
        QTRY_COMPARE(open.items("historyRow").size(), 3);
        for (const int expected : {1, 2}) {
            open.click("more");
            QCOMPARE(open.textOf("claim"), expected == 1 ? "Not my game" : "Count as mine");
            open.click("claim");
            QCOMPARE(counted(), expected);
            QTRY_COMPARE(open.texts().filter("Imported").isEmpty(), expected == 2);
        }
    }

    void aFileWithAPositionOpensAsThatPosition()
    {
        const OpenGame open;
        dropFile(open, samplePath("pasted/gameState.json"));
        QTRY_COMPARE(open.shownPosition(), "0,0,2,0/4,0,0,0/16,8,2,0/512,128,32,4");
    }

    void aDroppedFileOpensFromAnyPage()
    {
        const OpenGame open;
        open.choose("settings");
        dropFile(open, samplePath("game-v1.t48"));
        QVERIFY(open.game().hasWon());
        open.click("reject");
        QVERIFY(open.textOf("variant").endsWith("Imported"));
        QVERIFY(open.viewCatchesUp());
    }

    void aBadFileIsNamedInPlainTextAndTheGameGoesOn()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("&lt;&amp;.t48");
        writeFile(path, "<h1>hello</h1>");
        OpenGame open;
        playMoves(open.session(), 3);
        dropFile(open, path);
        QCOMPARE(open.textOf("warning"),
                 "'&lt;&amp;.t48', line 1: this is not a Twenty48 game or a replay.");
        for (const QQuickItem* item : open.items()) {
            if (item->inherits("QQuickText"))
                QCOMPARE(item->property("textFormat").toInt(), Qt::PlainText);
        }
        QCOMPARE(open.game().moveCount(), 3);
        open.click("dismiss");
        QVERIFY(!open.shows("warning"));
    }

    void positionsAreCopiedAndPasted()
    {
        const OpenGame open({.position = aboutToWin});
        open.perform("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), aboutToWin);

        QGuiApplication::clipboard()->setText("2 . 3\n. . .\n. . .");
        open.perform("Ctrl+V");
        QVERIFY(open.textOf("warning").startsWith("Row 1, column 3"));
        QCOMPARE(text(open.game().board()), aboutToWin);

        QGuiApplication::clipboard()->setText("【2，0，4】【0，0，0】【0，8，0】");
        open.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(open.shownPosition(), "2,0,4/0,0,0/0,8,0");
        QVERIFY(open.game().isAssisted() && !open.shows("warning"));
    }

    void aHugePasteIsRefusedWithTheLimit()
    {
        const OpenGame open({.position = aboutToWin});
        QGuiApplication::clipboard()->setText(QString("2,").repeated(25'000'000));
        open.key(Qt::Key_V, Qt::ControlModifier);
        QGuiApplication::clipboard()->clear();
        QVERIFY(open.textOf("warning").contains("the limit is 65536 characters"));
        QCOMPARE(text(open.game().board()), aboutToWin);
    }

    void damageIsReportedWithoutStandingBeforeTheFirstMove()
    {
        const QTemporaryDir dir;
        QString path;
        {
            OpenSession earlier(dir, {GameRequest{.position = topRow("2,0,0,0")}});
            playMoves(earlier.session, 9);
            path = earlier.path();
        }
        writeFile(path, readFile(path).replace("\nR ", "\nX "));
        const OpenGame open({.windowSize = {360, 640}, .dataDir = dir.path()});
        QVERIFY(open.textOf("warning").contains("recovered up to move 0"));
        QVERIFY(!OpenGame::rectOf(open.item("warning"))
                     .intersects(OpenGame::rectOf(open.item("board"))));
        open.press(Direction::Down);
        QCOMPARE(open.game().moveCount(), 1);
        QVERIFY(open.shows("warning"));
    }

    void theWarningStandsForAsLongAsSavingFails()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("games"), "a file, in the way of the folder");
        OpenGame open({.dataDir = dir.path()});
        open.key(Qt::Key_Escape);
        playMoves(open.session(), 3);
        open.settings().setLanguage("zh");
        QVERIFY(open.textOf("saveWarning").contains("无法写入"));
        QFile::remove(dir.filePath("games"));
        QTRY_VERIFY(!open.shows("saveWarning"));
        QCOMPARE(scanFolder(DataFolder(dir.path())).archive.games.at(0)->moves, 3);
    }
};

TWENTY48_SUITE(ImportExportTest)
#include "tst_import_export.moc"
