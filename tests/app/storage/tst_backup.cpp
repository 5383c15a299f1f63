#include "core/notation/backup.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/program.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

QByteArray sampleBackup()
{
    return readFile(samplePath("backup-v1.t48"));
}

/// All that the history, the statistics and the learning page are made from.
QStringList shownBy(const QTemporaryDir& dir)
{
    const DataFolder folder(dir.path());
    const Scan scan = scanFolder(folder);
    QStringList content;
    for (const GameSummary& game : scan.archive.games) {
        if (game.moves > 0 || game.isDamaged)
            content << QString("%1 %2 %3 %4")
                           .arg(game.id.value())
                           .arg(game.moves)
                           .arg(game.isImported)
                           .arg(game.isDamaged);
    }
    for (const std::string& line : folder.lines(List::Learning)) {
        if (!line.starts_with("twenty48-"))
            content << QString::fromStdString(line);
    }
    content.sort();
    content.removeDuplicates();
    content << QString::number(scan.statistics.totals.moves)
            << QString::number(scan.statistics.totals.playedMs)
            << QString::number(scan.dailies.resultOf(today()).value_or(DailyResult()).peak.score);
    for (const VariantStatistics& entry : scan.statistics.variants)
        content << QString("%1 %2").arg(entry.totals.games).arg(entry.bests.unassisted.score);
    return content;
}

ImportReport restore(const QTemporaryDir& dir, const QByteArray& backup,
                     const Progress& progress = neverStop)
{
    const QTemporaryDir carried;
    writeFile(carried.filePath("all.t48"), backup);
    Profile profile(dir.path(), "en");
    return Library(profile).prepareImport({{carried.filePath("all.t48")}})->run(progress);
}

void harm(const QString& path, Random& random)
{
    QByteArray bytes = readFile(path);
    const int place = random.below(static_cast<int>(bytes.size()) + 1);
    const std::array<QByteArray, 7> harmed{
        bytes.first(place),
        QByteArray(bytes).replace(place, 1, QByteArray(1, static_cast<char>(random.below(256)))),
        QByteArray(bytes).remove(place, 40),
        bytes.first(place) + QByteArray(200, '\0'),
        QByteArray(bytes).replace("game 1", "game 2"),
        bytes + sampleBackup(),
        {}};
    const auto kind = static_cast<std::size_t>(random.below(9));
    if (kind < harmed.size())
        writeFile(path, harmed.at(kind));
    else if (kind == harmed.size())
        QFile::remove(path);
    else if (path.contains(u'.'))
        writeFile(conflictPath(path), harmed[0]);
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_from;
    std::unique_ptr<QTemporaryDir> m_to;
    std::unique_ptr<QTemporaryDir> m_carried;

    QString backupPath() const { return m_carried->filePath("all.t48"); }
    Outcome exportAll() const { return runOn(*m_from, {"export", "--all", backupPath()}); }
    Outcome importAll() const { return runOn(*m_to, {"import", backupPath()}); }

private slots:
    void init()
    {
        for (auto* dir : {&m_from, &m_to, &m_carried})
            *dir = std::make_unique<QTemporaryDir>();
    }

    void aReleasedBackupRestoresItsFolderWithEveryRecord_data()
    {
        QTest::addColumn<QString>("backup");
        QTest::addColumn<QString>("folder");
        QTest::newRow("first") << "backup-v1.t48" << "folder-v1";
        QTest::newRow("with copies and a learning log")
            << "backup-v1-learning.t48" << "folder-v1-copies";
    }

    void aReleasedBackupRestoresItsFolderWithEveryRecord()
    {
        QFETCH(const QString, backup);
        QFETCH(const QString, folder);
        copyFolder(samplePath(folder), m_from->path());
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(runOn(*m_to, {"play", samplePath(backup)}).exitCode, 0);
            for (const QString command : {"show", "stats"}) {
                const QJsonObject released =
                    QJsonDocument::fromJson(readFile(m_from->filePath(command + ".json"))).object();
                QCOMPARE(fieldsLike(released, runForJson(m_to->path(), {command})), released);
                QCOMPARE(fieldsLike(released, runForJson(m_from->path(), {command})), released);
            }
        }
        QCOMPARE(shownBy(*m_to), shownBy(*m_from));
    }

    // It must open so for ever.
    void theSampleWithALedgerAndADamagedFileOpens()
    {
        const ImportReport report = restore(*m_to, readFile(samplePath("backup-v1-ledger.t48")));
        QCOMPARE(report.problems.size(), 1);
        const Scan scan = scanFolder(DataFolder(m_to->path()));
        QCOMPARE(scan.badFiles.size(), 1);
        QCOMPARE(scan.archive.ledger.results().size(), 1U);
        QCOMPARE(scan.archive.ledger.movesSeenOf(5, {}), 9);
        QCOMPARE(scan.statistics.totals.games, 5);
        QCOMPARE(std::ranges::count_if(scan.archive.games, &GameSummary::isImported), 0);
    }

    void restoringAddsAndNeverReplaces()
    {
        OpenSession open(*m_from, {GameRequest{.seed = 1}});
        const QString early = m_carried->filePath("early");
        playMoves(open.session, 5);
        open.backUp(early);
        playMoves(open.session, 5);
        open.backUp(backupPath());
        QCOMPARE(open.import({early}).games, 0);
        QCOMPARE(open.game().moveCount(), 10);

        OpenSession other(*m_to, {GameRequest{.seed = 2}});
        playMoves(other.session, 3);
        QCOMPARE(other.import({early}).games, 1);
        QCOMPARE(other.import({backupPath()}).games, 1);
        QCOMPARE(other.game().setup().seed, 2U);
        QCOMPARE(snapshotOf(m_to->filePath("games")).size(), 2);
        QCOMPARE(Statistics::of(other.archive()).totals.moves, 13);
    }

    void itOpensAsEditorsAndMailSaveIt()
    {
        copyFolder(samplePath("folder-v1-copies"), m_from->path());
        QCOMPARE(exportAll().exitCode, 0);
        const auto clean = [this] { return readFile(backupPath()); };
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(clean()));
        for (const QByteArray& bytes :
             {clean().replace("\n", "\r\n"), clean().replace("\n", "\r"),
              clean().replace("\n", " \n\n"), clean().prepend("\xEF\xBB\xBF\n"), clean().trimmed(),
              utf16}) {
            const QTemporaryDir dir;
            QCOMPARE(restore(dir, bytes).problems, QStringList());
            QCOMPARE(shownBy(dir), shownBy(*m_from));
        }
    }

    void anyDamageToAFolderComesBackTheSameOrIsNamed()
    {
        Random random(24, 0);
        for (int round = 0; round < (isThorough() ? 3000 : 120); ++round) {
            init();
            copyFolder(samplePath("folder-v1-copies"), m_from->path());
            if (round % 2 == 0)
                OpenSession(*m_from).library.flush();
            for (int count = 1 + random.below(4); count > 0; --count) {
                const QStringList files = snapshotOf(m_from->path()).keys();
                harm(m_from->filePath(files[random.below(static_cast<int>(files.size()))]), random);
            }
            const Scan scan = scanFolder(DataFolder(m_from->path()));
            const BackupReport written =
                beginBackup(DataFolder(m_from->path()), backupPath())->run();
            const ImportReport restored = restore(*m_to, readFile(backupPath()));
            QCOMPARE(written.problems.size(), scan.badFiles.size());
            QCOMPARE(restored.problems.isEmpty(), written.problems.isEmpty());
            QCOMPARE(shownBy(*m_to), shownBy(*m_from));
            const Snapshot files = snapshotOf(m_from->filePath("games"));
            const QByteArrayList copies = snapshotOf(m_to->filePath("games")).values();
            for (const auto& [name, bytes] : files.asKeyValueRange())
                QVERIFY(!written.problems.join(u' ').contains(u'\'' + name) || bytes.isEmpty() ||
                        copies.contains(bytes));
            QCOMPARE(restore(*m_to, readFile(backupPath())).games, 0);
            QCOMPARE(snapshotOf(m_to->filePath("games")).size(), copies.size());
        }
    }

    void anyDamageToABackupIsToldAndCostsOnlyWhatItTouches()
    {
        copyFolder(samplePath("folder-v1-copies"), m_from->path());
        QCOMPARE(exportAll().exitCode, 0);
        const QByteArray whole = readFile(backupPath());
        const std::vector<Journal> games = journalsIn(snapshotOf(m_from->path()));
        const auto start = static_cast<int>(whole.indexOf('\n'));
        Random random(48, 0);
        for (int round = 0; round < 150; ++round) {
            const int place = start + random.below(static_cast<int>(whole.size()) - start - 1);
            const qsizetype line = whole.lastIndexOf('\n', place) + 1;
            const std::array damaged{
                whole.first(place), QByteArray(whole).replace(place + 1, 1, "~"),
                QByteArray(whole).remove(line, whole.indexOf('\n', line) + 1 - line)};
            const QTemporaryDir dir;
            const ImportReport report = restore(dir, damaged.at(round % 3));
            QVERIFY2(!report.problems.isEmpty(), QByteArray::number(round));
            const std::vector<Journal> restored = journalsIn(snapshotOf(dir.path()));
            for (const Journal& journal : restored)
                QVERIFY(holds(games, journal));
            QVERIFY(round % 3 == 0 || restored.size() + 2 >= games.size());
        }
    }

    void aDamagedGameIsNamedAndKeptAndSoIsTheGoodBackup()
    {
        const QString path = saveGame(*m_from, 100);
        saveGame(*m_from, 5);
        QCOMPARE(exportAll().exitCode, 0);
        const QByteArray good = readFile(backupPath());
        writeFile(path, withLineDamaged(readFile(path), 12));
        for (int time = 0; time < 2; ++time) {
            const Outcome outcome = exportAll();
            QCOMPARE(outcome.exitCode, 1);
            QVERIFY2(outcome.err.contains(QFileInfo(path).fileName() + "', line 12"),
                     qPrintable(outcome.err));
        }
        QVERIFY(readFile(backupPath()).contains(readFile(path)));
        QCOMPARE(snapshotOf(m_carried->path()).size(), 2);
        QVERIFY(snapshotOf(m_carried->path()).values().contains(good));

        QCOMPARE(importAll().exitCode, 1);
        QVERIFY(runOn(*m_to, {"stats"}).err.contains("1 saved game could not be read in full"));
    }

    void whatCannotBeReadIsNamed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<qint64>("size");
        QTest::addColumn<QString>("cause");
        QTest::newRow("header") << "games/x.t48" << QByteArray("twenty48-game 1 ") << qint64{0}
                                << "cut short";
        QTest::newRow("newer") << "games/x.t48" << QByteArray("twenty48-game 2\n") << qint64{0}
                               << "newer format";
#ifdef Q_OS_LINUX
        QTest::newRow("huge game") << "games/x.t48" << QByteArray("twenty48-game 1\n")
                                   << limits::savedGame + 1 << "too large";
        QTest::newRow("huge log") << "learning.txt" << QByteArray() << limits::log + 1
                                  << "too large";
#endif
    }

    void whatCannotBeReadIsNamed()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, start);
        QFETCH(const qint64, size);
        QFETCH(const QString, cause);
        saveGame(*m_from, 5);
        writeFile(m_from->filePath(file), start);
        QVERIFY(size == 0 || QFile::resize(m_from->filePath(file), size));
        const Outcome outcome = exportAll();
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY2(outcome.err.contains(QFileInfo(file).fileName()) && outcome.err.contains(cause),
                 qPrintable(outcome.err));
        importAll();
        QCOMPARE(runForJson(m_to->path(), {"stats"})["moves"], 5);
    }

    void aGoodBackupIsNeverReplacedWithNothing()
    {
        saveGame(*m_from, 5);
        QCOMPARE(exportAll().exitCode, 0);
        const Snapshot before = snapshotOf(m_carried->path());
        QVERIFY(QDir(m_from->path()).rename("games", "moved"));
        writeFile(m_from->filePath("games"), "in the way");
        for (const QString& folder : {m_to->filePath("mistyped"), m_to->path(), m_from->path()}) {
            const Outcome outcome =
                run("twenty48-cli", {"export", "--all", backupPath(), "--data-dir", folder});
            QCOMPARE(outcome.exitCode, 1);
            QVERIFY2(outcome.err.contains(QDir::toNativeSeparators(folder)),
                     qPrintable(outcome.err));
            QCOMPARE(snapshotOf(m_carried->path()), before);
        }
    }

    void gamesThatTheFolderRefusesAreBackedUpFromMemory()
    {
        writeFile(m_from->filePath("games"), "in the way");
        OpenSession open(*m_from);
        playMoves(open.session, 5);
        QCOMPARE(open.backUp(backupPath()).problems.size(), 1);
        QCOMPARE(importAll().exitCode, 0);
        QCOMPARE(runForJson(m_to->path(), {"stats"})["moves"], 5);
    }

    void aBackupThatIsCutShortRestoresWhatItHasAndFails()
    {
        writeFile(backupPath(), sampleBackup().first(sampleBackup().size() / 2));
        for (int time = 0; time < 2; ++time) {
            const Outcome outcome = importAll();
            QCOMPARE(outcome.exitCode, 1);
            QVERIFY2(outcome.err.contains("'all.t48' is cut short"), qPrintable(outcome.err));
        }
        QVERIFY(runForJson(m_to->path(), {"show"})["moves"].toInt() > 0);
    }

    void aNewerGameStopsNoOther()
    {
        QByteArray bytes = sampleBackup();
        writeFile(backupPath(), bytes.replace(bytes.lastIndexOf("game 1"), 6, "game 2"));
        const Outcome outcome = importAll();
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY2(outcome.err.contains("game 5, line 1: the game is in a newer format"),
                 qPrintable(outcome.err));
        QVERIFY(outcome.out.startsWith("4 games added"));
    }

    void joinedBackupsAreAllRead()
    {
        saveGame(*m_from, 5);
        exportAll();
        const QByteArray second = readFile(backupPath());
        const ImportReport both = restore(*m_to, sampleBackup() + "\xEF\xBB\xBF" + second);
        QVERIFY(both.problems.isEmpty() && both.games == 6);
        for (const QByteArray& first : {sampleBackup().chopped(sampleBackup().size() / 2),
                                        sampleBackup().replace("backup 1", "backup 2")}) {
            const QTemporaryDir dir;
            QCOMPARE(restore(dir, sampleBackup() + first + second).badBackups, 1);
            QVERIFY(holds(journalsIn(snapshotOf(dir.path())),
                          journalsIn(snapshotOf(m_from->path())).at(0)));
        }
    }

    void aNameInABackupCannotLeadOutOfTheFolder()
    {
        const std::string text = formatBackupHeader({.files = 1}) +
                                 formatBackupList(List::Deleted, {}) +
                                 formatBackupFile({"../out", false, "x"});
        restore(*m_to, QByteArray::fromStdString(text));
        QCOMPARE(snapshotOf(m_to->path()).keys().filter("out"), {"games/_._out.t48"});
    }

    void stoppingKeepsTheOldBackupAndWhatHasBeenRestored()
    {
        writePastGames(m_from->path(), 30, 5);
        QCOMPARE(exportAll().exitCode, 0);
        const Snapshot before = snapshotOf(m_carried->path());
        saveGame(*m_from, 5);
        const auto untilHalfWay = [](double share) { return share < 0.5; };
        QVERIFY(beginBackup(DataFolder(m_from->path()), backupPath())->run(untilHalfWay).isStopped);
        QCOMPARE(snapshotOf(m_carried->path()), before);

        int calls = 0;
        const ImportReport stopped =
            restore(*m_to, readFile(backupPath()), [&calls](double) { return ++calls < 20; });
        QVERIFY(stopped.isStopped && stopped.games > 0 && stopped.games < 30 &&
                stopped.problems.isEmpty());
        QCOMPARE(restore(*m_to, readFile(backupPath())).games, 30 - stopped.games);
    }

    void importingLeavesTheGameInProgressAlone()
    {
        runOn(*m_to, {"play", "--size", "5"});
        const QJsonValue position = runForJson(m_to->path(), {"show"})["position"];
        QCOMPARE(runOn(*m_to, {"import", samplePath("backup-v1.t48"), samplePath("game-v1.t48")})
                     .exitCode,
                 0);
        QCOMPARE(runForJson(m_to->path(), {"show"})["position"], position);

        QCOMPARE(runOn(*m_from, {"import", samplePath("game-v1.t48")}).exitCode, 0);
        runOn(*m_from, {"play"});
        QCOMPARE(runForJson(m_from->path(), {"show"})["moves"], 0);
    }

    void aGameThatIsAlsoInABackupIsListedOnce()
    {
        saveGame(*m_from, 5);
        exportAll();
        const QString single = m_carried->filePath("one.t48");
        runOn(*m_from, {"export", single});
        for (const QStringList& order :
             {QStringList{single, backupPath()}, {backupPath(), single}}) {
            const QTemporaryDir dir;
            for (const QString& path : order)
                runOn(dir, {"play", path});
            QCOMPARE(shownBy(dir), shownBy(*m_from));
            QCOMPARE(scanFolder(DataFolder(dir.path())).archive.games.size(), 1U);
        }
    }

    void theNameOfAnExportChoosesItsFormat()
    {
        saveGame(*m_from, 5);
        const QString path = m_carried->filePath("g.VRS");
        runOn(*m_from, {"export", path});
        QVERIFY(readFile(path).startsWith("4x4-1_"));
        runOn(*m_from, {"export", path, "--format", "t48"});
        QVERIFY(readFile(path).startsWith("twenty48-game"));
    }

    void aNewerOneIsRefusedAndSoIsOneWhereAGameIsWanted()
    {
        writeFile(backupPath(), sampleBackup().replace("backup 1", "backup 2"));
        const Outcome newer = runOn(*m_to, {"play", backupPath()});
        QVERIFY(newer.exitCode != 0 && newer.err.contains("newer format"));
        const Outcome shown = runOn(*m_to, {"show", samplePath("backup-v1.t48")});
        QVERIFY(shown.exitCode != 0 && shown.err.contains("holds many games"));
    }
};

TWENTY48_SUITE(BackupTest)
#include "tst_backup.moc"
