// What sync tools, backups and editors do to a data folder.

#include "app/storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/folder_sync.h"
#include "tests/support/open_session.h"
#include "tests/support/program.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

Totals totalsOf(const QTemporaryDir& dir)
{
    return scanFolder(DataFolder(dir.path())).statistics.totals;
}

} // namespace

class SharedFolderTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_UNIX
    void anEmptyGameThatComesBackWithMovesIsKept()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        const QString path = open.path();
        const QByteArray played = playedOn(readFile(path), 83);
        replaceFile(path, played);
        open.session.startNewGame();
        QCOMPARE(readFile(path), played);
    }

    void aJournalReplacedByItsCopyGoesOnAsOneGame()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        playMoves(open.session, 5);
        const QString path = open.path();
        replaceFile(path, readFile(path));
        playMoves(open.session, 4);
        QCOMPARE(GameFile::read(path).game().moveCount(), 9);
        QCOMPARE(journalsIn(snapshotOf(dir.path())).size(), 1U);
        QVERIFY(open.library.takeNotices().isEmpty());
    }

    void aDamagedGameWithTheLongestNameIsStillSaved()
    {
        const QTemporaryDir dir;
        const QString saved = saveGame(dir, 20);
        // No file can be named after it, to replace it with.
        const QString path = dir.filePath("games/" + QString(251, u'a') + ".t48");
        const QByteArray damaged = withLineDamaged(readFile(saved), 8);
        writeFile(path, damaged);
        QVERIFY(QFile::remove(saved));

        OpenSession open(dir);
        playMoves(open.session, 3);
        QCOMPARE(open.library.saveWarning(), QString());
        QCOMPARE(GameFile::read(open.path()).game().moveCount(), 8);
        QCOMPARE(snapshotOf(dir.filePath("damaged")).values(), {damaged});
    }

    void movesFromElsewhereAreShownBeforeAnotherIsTaken()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        playMoves(open.session, 5);
        const QByteArray longer = playedOn(readFile(open.path()), 20);
        replaceFile(open.path(), longer);
        open.session.undo();
        QCOMPARE(open.game().moveCount(), 25);
        QCOMPARE(readFile(open.path()), longer);
        QVERIFY(open.library.takeNotices().value(0).contains("played on elsewhere"));
    }

    void theLockIsTakenAgainAfterTheFolderIsDeleted()
    {
        const QTemporaryDir dir;
        OpenSession first(dir);
        playMoves(first.session, 5);
        QVERIFY(QDir(dir.path()).removeRecursively());
        playMoves(first.session, 1);
        QVERIFY_THROWS_EXCEPTION(OpenElsewhere, OpenSession(dir, {}));
        QCOMPARE(GameFile::read(first.path()).game().moveCount(), 6);
    }

    void aCopyThatLostTheLockWaitsItsTurn()
    {
        const QTemporaryDir dir;
        OpenSession first(dir, {GameRequest{.seed = 1}});
        playMoves(first.session, 5);
        QFile::remove(dir.filePath("lock"));
        {
            OpenSession second(dir);
            playMoves(first.session, 3);
            QVERIFY(first.library.saveWarning().contains("already open"));
            second.session.undo();
            QCOMPARE(second.library.saveWarning(), "");
        }
        QTRY_COMPARE(first.library.saveWarning(), "");
        QCOMPARE(GameFile::read(first.path()).game().moveCount(), 8);
        QCOMPARE(first.archive().games.size(), 2U);
    }

    void twoMachinesPlayedInTurnAgree()
    {
        const std::array<QTemporaryDir, 2> dirs;
        FolderSync sync(dirs[0], dirs[1]);
        // One is never closed.
        OpenSession desktop(dirs[0], {GameRequest{.seed = 1}});
        int moves = 0;
        for (Seed round = 1; round <= 4; ++round) {
            desktop.session.setActive(true);
            playMoves(desktop.session, 10);
            desktop.session.setActive(false);
            sync.run();
            {
                OpenSession laptop(dirs[1]);
                QCOMPARE(laptop.session.journal().text(), desktop.session.journal().text());
                playMoves(laptop.session, 5);
                laptop.session.startNewGame({.seed = round});
                playMoves(laptop.session, 30);
                if (round % 2 == 0)
                    laptop.session.remove(laptop.name());
            }
            sync.run();
            moves += 45;
            desktop.library.rescan();
            QCOMPARE(desktop.game().moveCount(), 15 * static_cast<int>(round));
            for (const QTemporaryDir& dir : dirs) {
                QCOMPARE(totalsOf(dir).moves, moves);
                QCOMPARE(totalsOf(dir).games, 1 + static_cast<int>(round));
                QCOMPARE(runForJson(dir.path(), {"show"})["best_score"].toInteger(),
                         desktop.session.bests().unassisted.score);
            }
        }
        QCOMPARE(snapshotOf(dirs[0].filePath("games")).keys().filter("conflict"), QStringList());
    }

    void twoMachinesPlayedAtOnceKeepBothLines()
    {
        const std::array<QTemporaryDir, 2> dirs;
        FolderSync sync(dirs[0], dirs[1]);
        OpenSession one(dirs[0], {GameRequest{.seed = 1}});
        playMoves(one.session, 20);
        sync.run();
        OpenSession other(dirs[1]);
        playMoves(one.session, 7);
        other.session.play(Direction::Right);
        playMoves(other.session, 2);
        for (int round = 0; round < 2; ++round) {
            sync.run();
            for (OpenSession* open : {&one, &other})
                playMoves(open->session, 1);
        }
        sync.run();
        for (const QTemporaryDir& dir : dirs) {
            QCOMPARE(scanFolder(DataFolder(dir.path())).archive.games.size(), 2U);
            QCOMPARE(totalsOf(dir).games, 1);
            QCOMPARE(totalsOf(dir).moves, 20 + 9 + 5);
        }
        QVERIFY(one.library.takeNotices().value(0).contains("both versions"));
    }
#endif

    void conflictCopiesCountOnceAndAreDeletedTogether()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 20);
        writeFile(conflictPath(path), readFile(path));
        writeFile(path.chopped(4) + " (Mei's conflicted copy 2026-12-26).t48",
                  playedOn(readFile(path), 10));
        QCOMPARE(totalsOf(dir).games, 1);
        QCOMPARE(totalsOf(dir).moves, 30);
        QCOMPARE(runForJson(dir.path(), {"show"})["moves"], 30);

        OpenSession open(dir);
        QCOMPARE(open.game().moveCount(), 30);
        QCOMPARE(open.archive().games.size(), 1U);
        open.session.remove(open.name());
        QCOMPARE(journalsIn(snapshotOf(dir.path())).size(), 1U);
        QCOMPARE(totalsOf(dir).moves, 30);
    }

    void deletingOneOfTwoLinesChangesNoFigure()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 20);
        writeFile(conflictPath(path), playedOn(readFile(path), 6, 1));
        writeFile(path, playedOn(readFile(path), 10));
        const Totals before = totalsOf(dir);
        QCOMPARE(before.moves, 36);
        OpenSession open(dir, {GameRequest()});
        for (const QString& file : {path, conflictPath(path)}) {
            open.session.remove(QFileInfo(file).completeBaseName());
            QVERIFY(!QFile::exists(file));
            const Totals now = totalsOf(dir);
            QVERIFY(now.games == 1 && now.moves == 36 && now.playedMs == before.playedMs);
        }
    }

    void aBetterGameCopiedInIsTheBestEverywhere()
    {
        const QTemporaryDir theirs;
        const QTemporaryDir dir;
        const QString better = saveGame(theirs, 100);
        saveGame(dir, 10);
        saveGame(dir, 5);
        QVERIFY(QFile::copy(better, dir.filePath("games/my best game.t48")));
        const qint64 best = GameFile::read(better).game().score();
        QCOMPARE(runForJson(dir.path(), {"stats"})["records"][0]["best_score"], best);
        QCOMPARE(runForJson(dir.path(), {"show"})["best_score"], best);
        QVERIFY(run("twenty48-cli", {"play", "--data-dir", dir.path()})
                    .out.contains(QString("Best %1").arg(best)));
    }

    void aGameThatChangedSinceItWasListedIsNotDeleted()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 10);
        const qint64 sizeSeen = QFileInfo(path).size();
        OpenSession open(dir, {GameRequest()});
        open.library.flush();
        writeFile(path, playedOn(readFile(path), 50));
        QVERIFY_THROWS_EXCEPTION(CommandError,
                                 open.session.remove(QFileInfo(path).completeBaseName(), sizeSeen));
        QCOMPARE(GameFile::read(path).game().moveCount(), 60);
    }

    void damageToAPastGameIsToldAndItsRecordStands()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 100);
        const QString name = QFileInfo(path).completeBaseName();
        const qint64 best = GameFile::read(path).game().score();
        saveGame(dir, 3);
        const QByteArray damaged = withLineDamaged(readFile(path), 8);
        writeFile(path, damaged);

        const Outcome stats = run("twenty48-cli", {"stats", "--data-dir", dir.path()});
        QVERIFY2(stats.err.contains("1 saved game could not be read in full"),
                 qPrintable(stats.err));
        QVERIFY(stats.out.contains(QString("Best score %1").arg(best)));
        {
            OpenSession open(dir);
            QCOMPARE(open.library.journalOf(name).game().moveCount(), 5);
            QVERIFY(open.library.takeNotices().value(0).contains("first 5 moves"));
            open.session.remove(name);
            QVERIFY(open.library.takeNotices().value(0).contains("kept in"));
        }
        QCOMPARE(snapshotOf(dir.filePath("damaged")).values(), {damaged});
        for (const char* cache : {"records.cache", "summaries.cache"})
            QFile::remove(dir.filePath(cache));
        QCOMPARE(OpenSession(dir).session.bests().unassisted.score, best);
        QCOMPARE(totalsOf(dir).moves, 103);
    }

    void theRecordOfTheGameInProgressOutlivesItsFile()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 100);
        const Score best = GameFile::read(path).game().score();
        writeFile(path, withLineDamaged(readFile(path), 8));
        QCOMPARE(OpenSession(dir).session.bests().unassisted.score, best);
    }

    void aHeaderBrokenDuringPlayIsToldAndRepaired()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        playMoves(open.session, 5);
        const QByteArray broken = withLineDamaged(readFile(open.path()), 2) + "\n";
        writeFile(open.path(), broken);
        playMoves(open.session, 1);
        QVERIFY(open.library.takeNotices().value(0).contains("repaired"));
        QCOMPARE(snapshotOf(dir.filePath("damaged")).values(), {broken});
        QCOMPARE(snapshotOf(dir.filePath("games")).size(), 1);
    }

    void deletingADamagedGameSparesItsSoundBackup()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 10);
        const QByteArray backup = readFile(path);
        writeFile(conflictPath(path), backup);
        OpenSession open(dir, {GameRequest()});
        writeFile(path, withLineDamaged(playedOn(backup, 30), 30));
        open.session.remove(QFileInfo(path).completeBaseName());
        QCOMPARE(readFile(conflictPath(path)), backup);
    }

    void anExportBringsBackMovesThatWereNeverSaved()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 10);
        const QByteArray exported = playedOn(readFile(path), 60);
        writeFile(dir.filePath("rescue.t48"), exported);
        OpenSession open(dir, {.file = GameFile::read(dir.filePath("rescue.t48"))});
        QCOMPARE(readFile(path), exported);
        QCOMPARE(open.archive().games.size(), 1U);
        QCOMPARE(totalsOf(dir).moves, 70);
    }

    void aTailOfZerosIsDamageAndNotATornLine()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 40);
        const QByteArray zeroed = readFile(path).chopped(300) + QByteArray(300, '\0');
        writeFile(path, zeroed);
        QVERIFY(OpenSession(dir).session.library().takeNotices().value(0).contains("was damaged"));
        QCOMPARE(snapshotOf(dir.filePath("damaged")).values(), {zeroed});
    }

    void importingAgainKeepsADamagedImport_data()
    {
        QTest::addColumn<int>("line");
        QTest::newRow("header") << 2;
        QTest::newRow("imported part") << 8;
        QTest::newRow("own part") << 16;
    }

    void importingAgainKeepsADamagedImport()
    {
        QFETCH(const int, line);
        const QTemporaryDir theirs;
        const Journal offered = GameFile::read(saveGame(theirs, 10));
        const QTemporaryDir dir;
        QString path;
        {
            OpenSession open(dir, {.file = offered});
            playMoves(open.session, 10);
            path = open.path();
            open.session.startNewGame();
        }
        const QByteArray damaged = withLineDamaged(readFile(path), line);
        writeFile(path, damaged);
        OpenSession open(dir, {.file = offered});
        QVERIFY(open.game().moveCount() >= 10);
        QVERIFY(open.library.takeNotices().value(0).contains("kept in"));
        QCOMPARE(snapshotOf(dir.filePath("damaged")).values(), {damaged});
    }

    void aGameAtItsLimitStopsAndStillOpens()
    {
        const QTemporaryDir dir;
        {
            OpenSession open(dir, {.newGame = GameRequest{.seed = 1}, .journalLimit = 600});
            for (int step = 0; step < 100; ++step)
                open.session.play(allDirections.at(step % 4));
            QVERIFY(open.session.isFull() && !open.session.undo() &&
                    !open.session.noteAdvice(open.session.game().board()));
            QVERIFY(QFileInfo(open.path()).size() < 640);
            QVERIFY(open.library.takeNotices().value(0).contains("reached the limit"));
        }
        QVERIFY(OpenSession(dir).game().moveCount() > 15);
    }

    // Written by the first release, with what its commands printed. It must open so for ever.
    void aFolderOfTheFirstReleaseOpensTheSame()
    {
        const QTemporaryDir dir;
        const Snapshot files = snapshotOf(samplePath("folder-v1"));
        for (const auto& [name, content] : files.asKeyValueRange())
            replaceFile(dir.filePath(name), content);
        for (int launches = 0; launches < 3; ++launches) {
            for (const QString command : {"show", "stats"}) {
                const QJsonObject released =
                    QJsonDocument::fromJson(files[command + ".json"]).object();
                QCOMPARE(fieldsLike(released, runForJson(dir.path(), {command})), released);
            }
            OpenSession open(dir);
            QVERIFY(open.library.takeNotices().isEmpty());
            QCOMPARE(open.archive().games.size(), 5U);
            QVERIFY(open.profile.settings().variant() ==
                    (Variant{Shape::square(5), preset("double")}));
        }
        QCOMPARE(snapshotOf(dir.filePath("games")), snapshotOf(samplePath("folder-v1/games")));
        QCOMPARE(readFile(dir.filePath("deleted.txt")), files["deleted.txt"]);
    }
};

TWENTY48_SUITE(SharedFolderTest)
#include "tst_shared_folder.moc"
