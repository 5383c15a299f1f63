#include "tests/support/files.h"
#include "tests/support/folder_sync.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/program.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

int countedMoves(const QTemporaryDir& dir)
{
    return runForJson(dir.path(), {"stats"})["moves"].toInt();
}

} // namespace

class OwnershipTest : public QObject {
    Q_OBJECT

private slots:
    void aGameThatCouldNotBeSavedComesBackAsThePlayersOwn()
    {
        const QTemporaryDir dir;
        const QTemporaryDir elsewhere;
        writeFile(dir.filePath("games"), "a file, in the way of the folder");
        Score score = 0;
        {
            OpenSession open(dir, {GameRequest{.seed = 1}});
            playMoves(open.session, 60);
            score = open.game().score();
            open.library.exportGame(open.library.gameAtRisk(), elsewhere.filePath("rescue.t48"),
                                    false);
        }
        for (const char* file : {"games", "records.cache"})
            QFile::remove(dir.filePath(file));
        OpenSession open(dir, {.file = GameFile::read(elsewhere.filePath("rescue.t48"))});
        QVERIFY(!open.session.openedAtLaunch().isUnclaimed &&
                !open.session.journal().header().isUnsaved);
        QCOMPARE(open.session.playerBest().score, score);
        QCOMPARE(countedMoves(dir), 60);
    }

    void movesMadeOnAnotherDeviceCountAtHome_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QStringList>("exportOptions");
        for (const QString command : {"play", "import"}) {
            QTest::newRow(qPrintable(command)) << command << QStringList();
            QTest::newRow(qPrintable(command + " all")) << command << QStringList{"--all"};
        }
    }

    void movesMadeOnAnotherDeviceCountAtHome()
    {
        QFETCH(const QString, command);
        QFETCH(const QStringList, exportOptions);
        const QTemporaryDir home;
        const QTemporaryDir away;
        const QString path = saveGame(home, 10);
        {
            OpenSession open(away, {.file = GameFile::read(path)});
            QVERIFY(open.session.openedAtLaunch().isUnclaimed);
            playMoves(open.session, 30);
        }
        QCOMPARE(countedMoves(away), 0);
        runOn(away, QStringList{"export", away.filePath("back.t48")} + exportOptions);
        QCOMPARE(runOn(home, {command, away.filePath("back.t48")}).exitCode, 0);
        QCOMPARE(countedMoves(home), 40);
        QCOMPARE(runForJson(home.path(), {"show"})["moves"], 40);
        QCOMPARE(snapshotOf(home.filePath("games")).size(), 1);
    }

    void oldGamesCountOnceThePlayerSaysThatTheyAreTheirs()
    {
        const QTemporaryDir old;
        const QStringList files{saveGame(old, 10), saveGame(old, 20),
                                samplePath("finished-4x4-utf8.vrs")};
        for (const bool importsThemFirst : {false, true}) {
            const QTemporaryDir dir;
            if (importsThemFirst) {
                QVERIFY(runOn(dir, QStringList{"import"} + files).err.contains("--mine"));
                QCOMPARE(countedMoves(dir), 0);
            }
            const Outcome outcome = runOn(dir, QStringList{"import", "--mine"} + files);
            QVERIFY(outcome.exitCode == 0 && outcome.err.isEmpty());
            QCOMPARE(countedMoves(dir), 30);
            QCOMPARE(scanFolder(DataFolder(dir.path())).archive.games.size(), 3U);
        }
    }

    void aDeletedGameIsStillKnown()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        playMoves(open.session, 20);
        const Journal exported = open.session.journal();
        open.session.remove(open.name());
        QVERIFY(!open.session.open(exported).isUnclaimed);
        playMoves(open.session, 5);
        QVERIFY(!open.game().isAssisted());
        QCOMPARE(countedMoves(dir), 25);
    }

    void anOlderExportOpensTheGameWhereItWasLeft()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        playMoves(open.session, 10);
        const Journal early = open.session.journal().ownedBy(false);
        playMoves(open.session, 10);
        open.session.startNewGame();
        QVERIFY(!open.session.open(early).isNew && !open.session.journal().header().isImported);
        QCOMPARE(open.game().moveCount(), 20);
        QCOMPARE(open.archive().games.size(), 1U);
    }

    void thePlayerCanChangeTheirMindAndOtherDevicesFollow()
    {
        const QTemporaryDir friends;
        const std::array<QTemporaryDir, 2> dirs;
        OpenSession theirs(friends, {.daily = today()});
        playMoves(theirs.session, 5000);
        const std::array ids{theirs.session.journal().header().id};
        FolderSync sync(dirs[0], dirs[1]);
        OpenSession(dirs[0], {.file = theirs.session.journal()}).session.startNewGame();
        for (const bool isOwn : {true, false, true, false}) {
            OpenSession(dirs[0]).library.claim(ids, isOwn);
            sync.run();
            for (const QTemporaryDir& dir : dirs) {
                OpenSession open(dir);
                QCOMPARE(open.session.playerBest().score, isOwn ? theirs.game().score() : 0);
                QCOMPARE(open.library.lastScan()->dailies.resultOf(today()).has_value(), isOwn);
                QCOMPARE(countedMoves(dir), isOwn ? theirs.game().moveCount() : 0);
            }
        }
    }

    void aLostGameStaysLostUntilItScoresMore()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        const auto playedOut = [&open] {
            return Statistics::of(open.archive()).variants.at(0).playedOut.scores.size();
        };
        playMoves(open.session, 5000);
        const Score lostAt = open.game().score();
        open.session.undo();
        const QString name = open.name();
        open.session.startNewGame();
        QCOMPARE(playedOut(), 1U);

        open.session.resume(name);
        while (open.game().moveCount() > 20)
            open.session.undo();
        while (open.game().score() <= lostAt) {
            QVERIFY(open.session.summary().isFinished());
            playOn(open.session, 1);
        }
        QCOMPARE(playedOut(), 0U);
    }

    void aScanSharesWithTheLastOneAllButTheDisownedGame()
    {
        const QTemporaryDir dir;
        writePastGames(dir.path(), 2, 10);
        for (const QFileInfo& file : QDir(dir.filePath("games")).entryInfoList(QDir::Files))
            std::filesystem::last_write_time(file.filesystemFilePath(),
                                             std::filesystem::file_time_type::clock::now() -
                                                 std::chrono::hours(1));
        OpenSession open(dir, {GameRequest{.seed = 1}});
        const Summaries before = open.library.rescan().archive.games;
        open.library.claim(std::array{before.at(1)->id.value_or(0)}, false);
        const Summaries after = open.library.rescan().archive.games;
        QVERIFY(after.at(1)->isImported && !before.at(1)->isImported);
        QCOMPARE(&*after.at(2), &*before.at(2));
    }
};

TWENTY48_SUITE(OwnershipTest)
#include "tst_ownership.moc"
