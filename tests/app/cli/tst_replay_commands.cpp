#include "tests/app/cli/command_suite.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

class ReplayCommandsTest : public CommandSuite {
    Q_OBJECT

    QString saved(const QString& name, const QByteArray& bytes) const
    {
        writeFile(dir().filePath(name), bytes);
        return dir().filePath(name);
    }

private slots:
    void anOblongGameIsPlayedShownExportedAndReviewed_data()
    {
        QTest::addColumn<int>("rows");
        QTest::newRow("2×4") << 2;
        QTest::newRow("3×4") << 3;
    }

    void anOblongGameIsPlayedShownExportedAndReviewed()
    {
        QFETCH(const int, rows);
        const Outcome played = cli({"play", "--size", QString("%1x4").arg(rows), "--seed", "1"},
                                   QByteArray("asdw").repeated(100));
        QVERIFY(played.out.startsWith(QString("%1×4 Classic").arg(rows)));
        const QJsonObject game = json({"show"});
        QVERIFY(game["rows"] == rows && game["columns"] == 4 && game["size"] == 4 &&
                game["over"].toBool());
        QCOMPARE(text(board(played.out)), game["position"].toString());
        QCOMPARE(json({"stats"})["records"].toArray().first()["rows"], rows);

        const QString file = dir().filePath("game.vrs");
        QCOMPARE(cli({"export", file, "--format", "verse"}).exitCode, 0);
        QVERIFY(readFile(file).startsWith(QByteArray::number(rows) + "x4-"));
        QCOMPARE(json({"show", file})["position"], game["position"]);
        if (rows == 3)
            QVERIFY(!json({"review", file})["key_moments"].toArray().isEmpty());
    }

    void twoByFourIsAnsweredExactly()
    {
        // After Left, one new tile in ten allows one more move.
        const QJsonObject hint = json({"hint", "8,16,32,64/0,128,256,4"});
        QVERIFY(hint["exact"].toBool());
        QVERIFY(std::abs(hint["values"]["left"].toDouble() - 0.1) < 1e-3);
        const QJsonObject open = json({"hint", "0,2,4,2/128,64,16,4"});
        QVERIFY(open["exact"].toBool() && open["judgement"] == "sound");
    }

    void showGivesTimesOnlyWhereTheyAreKnown()
    {
        const Journal game = timedGame({}, 1, 100);
        const QJsonObject timed = json({"show", saved("a.rpl", rpl1Of(game))});
        QCOMPARE(timed["milliseconds"].toInteger(), game.timeline().playedMs());
        const Split last = game.timeline().splits().back();
        QCOMPARE(timed["splits"][QString::number(last.tile.value())].toInteger(), last.ms);

        const QString old = saved("old.txt", oldVerseReplayOf(game.game()).toUtf8());
        const QJsonObject untimed = json({"show", old});
        QVERIFY(untimed["milliseconds"].isNull() && untimed["splits"].toObject().isEmpty());
        QVERIFY(!cli({"show", old}).out.contains("Time"));
    }

    void anExportThatCannotBeWritesNothing()
    {
        cli({"play", "--rules", "chain"}, "asdw");
        const QString file = saved("kept.vrs", "kept");
        const Outcome refused = cli({"export", file, "--format", "verse"});
        QVERIFY(refused.exitCode == 1 && refused.err.contains("only classic"));
        QCOMPARE(cli({"export", file, "--format", "rpl"}).exitCode, 2);
        QCOMPARE(cli({"export", file, "--format", "verse", "--all"}).exitCode, 2);
        QCOMPARE(readFile(file), "kept");
    }

    void manyFilesJoinTheHistoryAndTheBadOnesAreNamed()
    {
        cli({"play", "--seed", "1"}, "asdw");
        const QJsonObject before = json({"show"});
        QStringList arguments{"import", saved("bad one.vrs", "4x4-1_"),
                              dir().filePath("missing.vrs")};
        for (Seed seed = 0; seed < 40; ++seed)
            arguments << saved(QString("%1.rpl").arg(seed), rpl1Of(timedGame({}, seed % 39, 50)));
        const Outcome outcome = cli(arguments);
        QCOMPARE(
            outcome.out.trimmed(),
            "39 games added to the history. 1 file held nothing new. 2 files could not be opened.");
        QVERIFY(outcome.exitCode == 1 && outcome.err.contains("bad one.vrs") &&
                outcome.err.contains("missing.vrs"));
        QCOMPARE(QDir(dir().filePath("games")).entryList(QDir::Files).size(), 40);
        QCOMPARE(json({"show"}), before);
    }
};

TWENTY48_SUITE(ReplayCommandsTest)
#include "tst_replay_commands.moc"
