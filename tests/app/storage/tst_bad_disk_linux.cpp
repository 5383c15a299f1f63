#include "app/storage/game_file.h"
#include "tests/support/faults/faulty_disk.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

class BadDiskTest : public QObject {
    Q_OBJECT

private slots:
    void aBackupNamesWhatTheDiskWillNotGiveAndSurvivesAFullOne()
    {
        const QTemporaryDir dir;
        const QTemporaryDir carried;
        const QString backup = carried.filePath("all.t48");
        const QString unreadable = saveGame(dir, 5);
        saveGame(dir, 5);
        {
            const FaultyDisk disk(dir.path(),
                                  FaultyDisk::failing(FileOperation::Read, EIO, unreadable));
            const BackupReport report = beginBackup(DataFolder(dir.path()), backup)->run();
            QVERIFY(report.games == 1 &&
                    report.problems.join(u' ').contains(QFileInfo(unreadable).fileName()));
        }
        const QByteArray before = readFile(backup);
        {
            const FaultyDisk disk(carried.path(),
                                  FaultyDisk::failing(FileOperation::Write, ENOSPC));
            QVERIFY_THROWS_EXCEPTION(CommandError,
                                     beginBackup(DataFolder(dir.path()), backup)->run());
        }
        QCOMPARE(readFile(backup), before);

        const QTemporaryDir other;
        OpenSession open(other);
        {
            const FaultyDisk disk(other.path(),
                                  FaultyDisk::failing(FileOperation::Write, EIO, ".t48"));
            QVERIFY(open.import({backup}).problems.value(0).startsWith("Cannot write"));
        }
        QCOMPARE(open.import({backup}).games, 1);
        QCOMPARE(open.library.lastScan()->badFiles.size(), 0);
    }

    void aReadOnlyJournalStopsNothing()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 10);
        const FaultyDisk disk(dir.path(),
                              FaultyDisk::failing(FileOperation::OpenToWrite, EACCES, path));
        {
            OpenSession open(dir);
            open.session.startNewGame();
            playMoves(open.session, 3);
            QCOMPARE(open.library.saveWarning(), "");
        }
        OpenSession open(dir);
        QCOMPARE(open.game().moveCount(), 3);
        open.session.resume(QFileInfo(path).completeBaseName());
        playMoves(open.session, 2);
        QCOMPARE(open.library.saveWarning(), "");
        QCOMPARE(open.archive().games.size(), 2U);
        QCOMPARE(Statistics::of(open.archive()).totals.moves, 15);
    }

    void aFullDiskLeavesNoEmptyFile()
    {
        const QTemporaryDir dir;
        saveGame(dir, 10);
        {
            const FaultyDisk disk(dir.path(), FaultyDisk::fullUntilAGameIsRemoved());
            OpenSession open(dir, {GameRequest()});
            playMoves(open.session, 3);
            QVERIFY(open.library.saveWarning().startsWith("Your moves are not being saved"));
        }
        QCOMPARE(snapshotOf(dir.filePath("games")).size(), 1);
        writeFile(dir.filePath("games/left-by-a-crash.t48"), {});
        OpenSession open(dir);
        QCOMPARE(open.game().moveCount(), 10);
        QVERIFY(open.library.takeNotices().isEmpty() && open.unreadableCount() == 0);
    }

    void aTornLineIsCutOffThoughTheDiskIsFull()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 10);
        writeFile(path, readFile(path).chopped(5));
        const FaultyDisk disk(dir.path(), FaultyDisk::fullUntilAGameIsRemoved());
        const OpenSession open(dir);
        QCOMPARE(open.game().moveCount(), 9);
        QVERIFY(!open.library.areMovesAtRisk());
    }

    void deletingAGameMakesRoom()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 50);
        saveGame(dir, 5);
        const FaultyDisk disk(dir.path(), FaultyDisk::fullUntilAGameIsRemoved());
        OpenSession open(dir);
        playMoves(open.session, 2);
        QVERIFY(!open.library.saveWarning().isEmpty());
        open.session.remove(QFileInfo(path).completeBaseName());
        QVERIFY(!QFile::exists(path));
        QTRY_COMPARE(open.library.saveWarning(), "");
        QCOMPARE(Statistics::of(open.archive()).totals.moves, 57);
    }

    void aCurrentGameThatCannotBeDeletedIsUntouched()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 10);
        OpenSession open(dir);
        const FaultyDisk disk(dir.path(), FaultyDisk::failing(FileOperation::Remove, EPERM, path));
        QVERIFY_THROWS_EXCEPTION(CommandError, open.session.remove(open.name()));
        playMoves(open.session, 1);
        QCOMPARE(GameFile::read(path).game().moveCount(), 11);
        QCOMPARE(Statistics::of(open.archive()).totals.moves, 11);
    }

    void aFailedSyncIsAWarningUntilTheFileIsWrittenAgain()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        {
            const FaultyDisk disk(dir.path(), FaultyDisk::failing(FileOperation::Sync, EIO));
            playMoves(open.session, 3);
            QTRY_VERIFY(open.library.saveWarning().startsWith("Your moves are not being saved"));
            playMoves(open.session, 3);
            QVERIFY(!open.library.saveWarning().isEmpty());
            QCOMPARE(GameFile::read(open.path()).game().moveCount(), 6);
        }
        QTRY_COMPARE(open.library.saveWarning(), "");
        QCOMPARE(snapshotOf(dir.filePath("games")).size(), 1);
    }

    void settingsThatCannotBeWrittenAreAWarningAndAreTriedAgain()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        {
            const FaultyDisk disk(dir.path(), FaultyDisk::failing(FileOperation::Write, ENOSPC));
            open.profile.settings().setTheme(Theme::Dark);
            QVERIFY(open.library.saveWarning().startsWith("Your settings are not being saved"));
            QCOMPARE(open.profile.settings().theme(), Theme::Dark);
        }
        QTRY_COMPARE(open.library.saveWarning(), "");
        QVERIFY(readFile(dir.filePath("settings.ini")).contains("theme=dark"));
    }

    void aFileInTheWayOfAnotherDoesNotStopTheMoves()
    {
        const QTemporaryDir dir;
        for (const char* name : {"lock", "current.txt", "records.cache", "deleted.txt"})
            QVERIFY(QDir(dir.path()).mkdir(name));
        OpenSession open(dir);
        playMoves(open.session, 4);
        QVERIFY(open.library.saveWarning().startsWith("Your moves are saved"));
        QCOMPARE(GameFile::read(open.path()).game().moveCount(), 4);
        open.session.remove(open.name());
        QCOMPARE(Statistics::of(open.archive()).totals.moves, 4);
    }
};

TWENTY48_SUITE(BadDiskTest)
#include "tst_bad_disk_linux.moc"
