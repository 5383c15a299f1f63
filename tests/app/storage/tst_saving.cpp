#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace twenty48;
using namespace twenty48::test;

namespace {

QByteArray onlyDamagedFile(const QTemporaryDir& dir)
{
    const QFileInfoList files = QDir(dir.filePath("damaged")).entryInfoList(QDir::Files);
    return files.size() == 1 ? readFile(files.first().filePath()) : QByteArray();
}

bool isSaved(const OpenSession& open)
{
    return QFile::exists(open.path()) &&
           readFile(open.path()).toStdString() == open.session.journal().text();
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveIsInTheFileBeforeAnyoneHearsOfIt()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        QVERIFY(isSaved(open));
        int saved = 0;
        connect(&open.session, &Session::moved, this, [&] { saved += isSaved(open); });
        playMoves(open.session, 10);
        QCOMPARE(saved, 10);
    }

    void launchResumesWithTheWholeUndoHistory()
    {
        const QTemporaryDir dir;
        saveGame(dir, 40);
        QVERIFY(OpenSession(dir).session.undo());
        OpenSession open(dir);
        QCOMPARE(open.game().moveCount(), 39);
        QVERIFY(open.session.redo() && !open.session.redo());
        while (open.session.undo()) {
        }
        QCOMPARE(text(open.game().board()), text(dealStart(Variant(), 1)));
        QVERIFY(open.library.takeNotices().isEmpty());
    }

    void theAnswerAt2048IsRemembered()
    {
        const QTemporaryDir dir;
        OpenSession(dir, {GameRequest{.position = board(aboutToWin)}})
            .session.play(Direction::Left);
        QCOMPARE(OpenSession(dir).game().status(), Status::Won);
        OpenSession(dir).session.keepGoing();
        OpenSession(dir).session.play(Direction::Up);
        const OpenSession open(dir);
        QCOMPARE(text(open.game().board()).count("2048"), 2);
        QCOMPARE(open.game().status(), Status::Playing);
    }

    void aTornLastLineIsDroppedQuietly()
    {
        for (const int lost : {1, 2, 9}) {
            const QTemporaryDir dir;
            const QString path = saveGame(dir, 20);
            writeFile(path, readFile(path).chopped(lost));
            OpenSession open(dir);
            QCOMPARE(open.game().moveCount(), lost == 1 ? 20 : 19);
            QVERIFY(open.library.takeNotices().isEmpty());
            playMoves(open.session, 3);
            QVERIFY(isSaved(open));
        }
    }

    void deeperDamageKeepsTheGoodPartAndTheOriginal()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 20);
        QByteArrayList lines = readFile(path).split('\n');
        lines[14][2] = '?';
        writeFile(path, lines.join('\n'));
        {
            OpenSession open(dir);
            QCOMPARE(open.game().moveCount(), 12);
            const QString notice = open.library.takeNotices().value(0);
            QVERIFY2(notice.contains("up to move 12") && notice.contains("line 15"),
                     qPrintable(notice));
            playMoves(open.session, 1);
        }
        OpenSession again(dir);
        QCOMPARE(again.game().moveCount(), 13);
        QVERIFY(again.library.takeNotices().isEmpty());
        QCOMPARE(onlyDamagedFile(dir), lines.join('\n'));
    }

    void aDamagedGameIsNotRepairedUntilItsOriginalIsSafe()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 20);
        const QByteArray damaged = readFile(path).replace("\nR ", "\nX ");
        writeFile(path, damaged);
        writeFile(dir.filePath("damaged"), "a file, in the way of the folder");
        OpenSession open(dir);
        playMoves(open.session, 2);
        QCOMPARE(readFile(path), damaged);
        QVERIFY(open.library.takeNotices().value(0).contains(
            QDir::toNativeSeparators(dir.filePath("games"))));
        QVERIFY(isSaved(open) && open.path() != path);

        QFile::remove(dir.filePath("damaged"));
        open.session.resume(QFileInfo(path).completeBaseName());
        QCOMPARE(onlyDamagedFile(dir), damaged);
    }

    void anOriginalWithNoGoodMoveIsKeptThoughAnotherGameReplacesIt()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 20);
        const QByteArray damaged = readFile(path).replace('@', '#');
        writeFile(path, damaged);
        writeFile(dir.filePath("damaged"), "a file, in the way of the folder");
        const OpenSession open(dir, {GameRequest()});
        QCOMPARE(readFile(path), damaged);
        QVERIFY(open.archive().games.back()->isDamaged);
    }

    void aBrokenHeaderIsSetAsideAndReported()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 5);
        const QByteArray stump = readFile(path).left(40);
        writeFile(path, stump);
        OpenSession open(dir);
        QCOMPARE(open.game().board().emptyCount(), 14);
        QVERIFY(open.library.takeNotices().value(0).contains("cut short or damaged"));
        QCOMPARE(onlyDamagedFile(dir), stump);
        QVERIFY(!QFile::exists(path));
    }

    void aNewerFormatIsLeftAlone()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 5);
        const QByteArray newer = readFile(path).replace("twenty48-game 1", "twenty48-game 2");
        writeFile(path, newer);
        OpenSession open(dir);
        playMoves(open.session, 2);
        QVERIFY(open.library.takeNotices().value(0).contains("newer format"));
        QCOMPARE(readFile(path), newer);
        QCOMPARE(open.unreadableCount(), 1);
    }

    void aSaveThatAnEditorRewroteGoesOn()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 20);
        writeFile(path, "\xEF\xBB\xBF" + readFile(path).replace("\n", "\r\n") + "\r\n\r\n");
        OpenSession open(dir);
        playMoves(open.session, 1);
        QCOMPARE(open.game().moveCount(), 21);
        QVERIFY(open.library.takeNotices().isEmpty());
        QVERIFY(isSaved(open));
    }

    void garbledOrMissingIndexFilesAreRebuilt()
    {
        const QTemporaryDir dir;
        saveGame(dir, 80);
        const Score best = OpenSession(dir).game().score();
        saveGame(dir, 3);
        QCOMPARE(OpenSession(dir).archive().games.size(), 2U);
        for (const char* name : {"records.cache", "summaries.cache", "current.txt"}) {
            const QString path = dir.filePath(name);
            for (const QByteArray& content :
                 {QByteArray(), readFile(path).replace('1', '7').append('x'),
                  readFile(path).left(9)}) {
                writeFile(path, content);
                const OpenSession open(dir);
                QVERIFY(open.game().moveCount() > 0);
                QCOMPARE(open.session.bests().unassisted.score, best);
                QCOMPARE(open.archive().games.size(), 2U);
            }
        }
    }

    void playGoesOnInAFolderThatCannotBeMade()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("blocked"), "");
        Profile profile(dir.filePath("blocked/data"), "en");
        Library library(profile);
        Session session(library);
        playMoves(session, 7);
        session.startNewGame();
        playMoves(session, 4);
        QVERIFY(session.library().problem().startsWith("Cannot write"));

        QFile::remove(dir.filePath("blocked"));
        QTRY_VERIFY(session.library().problem().isEmpty());
        const Archive archive = scanFolder(profile.dataFolder()).archive;
        QCOMPARE(archive.games.size(), 2U);
        QCOMPARE(archive.games[0]->moves + archive.games[1]->moves, 11);
    }

#ifdef Q_OS_UNIX
    void savingResumesWhenAFullDiskHasRoomAgain()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        playMoves(open.session, 5);
        QString problem;
        {
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const auto restore = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            limit.rlim_cur = open.session.journal().text().size() + 25;
            setrlimit(RLIMIT_FSIZE, &limit);
            playMoves(open.session, 20);
            problem = open.library.problem();
        }
        QVERIFY(!problem.isEmpty());
        QCOMPARE(open.game().moveCount(), 25);
        QTRY_VERIFY(open.library.problem().isEmpty());
        QVERIFY(isSaved(open));
        QCOMPARE(open.archive().games.size(), 1U);
    }

    void aSaveRemovedDuringPlayComesBack()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        QVERIFY(QDir(dir.filePath("games")).removeRecursively());
        playMoves(open.session, 5);
        QTRY_VERIFY(isSaved(open));
    }
#endif

    void aSecondCopyIsTurnedAway()
    {
        const QTemporaryDir dir;
        OpenSession first(dir);
        playMoves(first.session, 5);
        QVERIFY_THROWS_EXCEPTION(OpenElsewhere, OpenSession(dir, {GameRequest()}));
        playMoves(first.session, 5);
        QVERIFY(isSaved(first));
        QCOMPARE(first.archive().games.size(), 1U);
    }

    void aLeftoverLockNeverBlocks()
    {
        const QTemporaryDir dir;
        QByteArray ofALiveProcess;
        {
            const OpenSession open(dir);
            ofALiveProcess = readFile(dir.filePath("lock"));
        }
        for (const QByteArray& content :
             {QByteArray(), ofALiveProcess, QByteArray("1\nx\nanother-host\n")}) {
            writeFile(dir.filePath("lock"), content);
            QCOMPARE(OpenSession(dir).session.library().saveWarning(), "");
        }
    }
};

TWENTY48_SUITE(SavingTest)
#include "tst_saving.moc"
