#include "app/storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/program.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <QStringEncoder>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

Backup backupOf(OpenSession& open)
{
    GameStore& store = open.session.store();
    return collectBackup(store.folder(), store.scanRequest());
}

Backup parsed(const QByteArray& bytes)
{
    const QTemporaryDir dir;
    writeFile(dir.filePath("all.t48"), bytes);
    return std::get<Backup>(GameFile::readAny(dir.filePath("all.t48")));
}

QByteArray sample()
{
    return readFile(samplePath("backup-v1.t48"));
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleRestoresItsFolderWithEveryRecord()
    {
        const QTemporaryDir dir;
        const QStringList restore{"play", samplePath("backup-v1.t48"), "--data-dir", dir.path()};
        const QJsonObject shown =
            QJsonDocument::fromJson(readFile(samplePath("folder-v1/show.json"))).object();
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(run("twenty48-cli", restore).exitCode, 0);
            QCOMPARE(fieldsLike(shown, runForJson(dir.path(), {"show"})), shown);
        }
        const QTemporaryDir original;
        const Snapshot files = snapshotOf(samplePath("folder-v1"));
        for (const auto& [path, content] : files.asKeyValueRange())
            replaceFile(original.filePath(path), content);
        QCOMPARE(runForJson(dir.path(), {"stats"}), runForJson(original.path(), {"stats"}));

        const QString again = original.filePath("again.t48");
        QCOMPARE(run("twenty48-cli", {"export", "--all", again, "--data-dir", dir.path()}).exitCode,
                 0);
        QVERIFY(parsed(readFile(again)).journals == parsed(sample()).journals);
    }

    void restoringAddsAndNeverReplaces()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        playMoves(open.session, 5);
        const Backup early = backupOf(open);
        playMoves(open.session, 5);
        const Backup late = backupOf(open);
        QCOMPARE(open.session.restore(early), 0);
        QCOMPARE(open.game().moveCount(), 10);

        const QTemporaryDir otherDir;
        OpenSession other(otherDir, {GameRequest{.seed = 2}});
        playMoves(other.session, 3);
        QCOMPARE(other.session.restore(early), 1);
        QCOMPARE(other.session.restore(late), 1);
        QCOMPARE(other.game().setup().seed, 2U);
        const Archive archive = other.archive();
        QCOMPARE(archive.games.size(), 2U);
        QCOMPARE(archive.games[0].moves + archive.games[1].moves, 13);
        QVERIFY(!archive.games[0].isImported && !archive.games[1].isImported);
    }

    void itOpensAsEditorsAndMailSaveIt()
    {
        const Backup clean = parsed(sample());
        QVERIFY(clean.isWhole && !clean.deleted.empty());
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16,
                                                QStringEncoder::Flag::WriteBom)(QString(sample()));
        for (const QByteArray& bytes :
             {sample().replace("\n", "\r\n"), sample().replace("\n", "\r"),
              sample().replace("\n", " \n\n"), sample().prepend("\xEF\xBB\xBF\n"),
              sample().trimmed(), utf16}) {
            const Backup backup = parsed(bytes);
            QVERIFY(backup.isWhole && backup.journals == clean.journals &&
                    backup.deleted == clean.deleted);
        }
    }

    void anyDamageIsToldAndCostsOnlyWhatItTouches()
    {
        const QByteArray whole = sample();
        const std::vector<std::string> games = parsed(whole).journals;
        const auto start = static_cast<int>(whole.indexOf('\n'));
        QRandomGenerator random(48);
        for (int round = 0; round < 300; ++round) {
            const int place = random.bounded(start, static_cast<int>(whole.size()) - 1);
            const bool isCut = round % 2 == 0;
            const QByteArray bytes =
                isCut ? whole.first(place) : QByteArray(whole).replace(place, 1, "~");
            const std::optional<Backup> backup = readBackup(bytes.toStdString());
            QVERIFY2(backup && !backup->isWhole, QByteArray::number(place));
            for (const std::string& journal : backup->journals) {
                QVERIFY(std::ranges::any_of(
                    games, [&](const std::string& game) { return game.starts_with(journal); }));
            }
            QVERIFY(isCut || backup->journals.size() + 1 >= games.size());
        }

        const QTemporaryDir dir;
        OpenSession open(dir, {.file = parsed(whole.chopped(whole.size() / 2))});
        QVERIFY(open.session.takeNotices().join(' ').contains("cut short"));
        QVERIFY(open.game().moveCount() > 0);
    }

    void aNewerOneIsRefusedAndSoIsOneWhereAGameIsWanted()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("new.t48"), sample().replace("backup 1", "backup 2"));
        const Outcome newer =
            run("twenty48-cli", {"play", dir.filePath("new.t48"), "--data-dir", dir.path()});
        QVERIFY(newer.exitCode != 0 && newer.err.contains("newer format"));
        const Outcome shown =
            run("twenty48-cli", {"show", samplePath("backup-v1.t48"), "--data-dir", dir.path()});
        QVERIFY(shown.exitCode != 0 && shown.err.contains("holds many games"));
    }
};

TWENTY48_SUITE(BackupTest)
#include "tst_backup.moc"
