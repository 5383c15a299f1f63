#include "tests/app/cli/command_suite.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

class GameCommandsTest : public CommandSuite {
    Q_OBJECT

private slots:
    void playsKeysFromAPipe()
    {
        const Outcome outcome =
            cli({"play", "--seed", "1"}, "w a\r\nS\t\x1b[C k u U u\x1bOD q ssss");
        Game expected(GameSetup::dealt(Variant(), 1));
        for (const Direction way :
             {Direction::Up, Direction::Left, Direction::Down, Direction::Right, Direction::Up})
            QVERIFY(expected.play(way));
        QVERIFY(expected.undo() && expected.play(Direction::Left));

        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.out.count("Score"), 1);
        QVERIFY(outcome.out.endsWith(text(expected.board()) + '\n'));
        QVERIFY(!outcome.out.contains(u'\x1b'));
        const QJsonObject shown{{"size", 4},
                                {"rules", "classic"},
                                {"position", text(expected.board())},
                                {"score", qint64{expected.score()}},
                                {"moves", 5},
                                {"over", false},
                                {"won", false},
                                {"assisted", true},
                                {"best_score", qint64{expected.unassistedPeak().score}},
                                {"best_tile", expected.unassistedPeak().tile.value()}};
        QCOMPARE(fieldsLike(shown, json({"show"})), shown);
        QCOMPARE(json({"show", "--lang", "zh"}), json({"show"}));
    }

    void aPipeNamesAnUnknownKeyOnceAndGoesOn()
    {
        const Outcome outcome = cli({"play", "--seed", "1"}, "xx中w");
        QCOMPARE(outcome.err, "Unknown key 'x'.\nUnknown key '中'.\n");
        QCOMPARE(json({"show"})["moves"], 1);
    }

    void aPipePlaysPast2048UnlessTheSettingEndsTheGame()
    {
        cli({"play", "--position", aboutToWin}, "aw");
        QCOMPARE(json({"show"})["moves"], 2);
        writeFile(dir().filePath("settings.ini"), "[game]\nafter2048=end\n");
        QVERIFY(cli({"play", "--position", aboutToWin}, "awsd").out.contains("You win!"));
        const QJsonObject shown = json({"show"});
        QCOMPARE(shown["moves"], 1);
        QVERIFY(shown["over"].toBool() && shown["won"].toBool());
    }

    void readingCommandsChangeNothingAndWorkBesideAnOpenGame()
    {
        QCOMPARE(cli({"show"}).exitCode, 1);
        QCOMPARE(json({"stats"})["games"], 0);
        QVERIFY(QDir(dataDir()).isEmpty());

        OpenSession open(dir());
        playMoves(open.session, 6);
        QCOMPARE(json({"show"})["moves"], 6);
        QCOMPARE(json({"stats"})["moves"], 6);
        const Outcome second = cli({"play", "--new"}, "wasd");
        QVERIFY(second.err.contains("already open"));
        QCOMPARE(second.exitCode, 1);
        QCOMPARE(json({"show"})["position"], text(open.game().board()));
    }

    void statsKeepsEachVariantApart()
    {
        cli({"play", "--seed", "1"}, QByteArray("asdw").repeated(200));
        const QJsonObject first = json({"show"});
        cli({"play", "--seed", "1", "--size", "5", "--rules", "double"}, "asdw");
        cli({"play", "--position", aboutToWin}, "a");
        const QJsonObject stats = json({"stats"});
        QCOMPARE(stats["games"], 3);
        QCOMPARE(stats["wins"], 0);
        const QJsonArray records = stats["records"].toArray();
        QCOMPARE(records.size(), 2);
        QCOMPARE(records[0]["best_score"], first["score"]);
        QCOMPARE(records[0]["assisted_best_tile"], 2048);
        QCOMPARE(records[1]["rules"], "double");
        QVERIFY(cli({"stats", "--lang", "zh"}).out.contains("5×5 · 双方块"));
    }

    void anExportOpensTheSameHoweverItIsSavedAgain()
    {
        const QString path = dir().filePath("我的 对局.t48");
        cli({"play"}, "asdwasdwu");
        QCOMPARE(cli({"export", path}).exitCode, 0);
        QJsonObject expected = json({"show"});
        expected.remove("best_score");
        expected.remove("best_tile");

        const QByteArray plain = readFile(path);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& content :
             {plain, QByteArray(plain).replace("\n", "\r\n"), QByteArray(plain).replace('\n', '\r'),
              "\xEF\xBB\xBF" + plain, plain + "\n \n", plain.trimmed(),
              QByteArray(utf16(QString(plain)))}) {
            writeFile(path, content);
            QCOMPARE(json({"show", path}), expected);
        }
    }

    void aBadFileIsNamedAndHarmsNothing_data()
    {
        const QByteArray good = readFile(samplePath("game-v1.t48"));
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n")
                                 << "line 1: this is not a Twenty48 game";
        QTest::newRow("newer") << QByteArray(good).replace("game 1", "game 7")
                               << "line 1: the game is in a newer format";
        QTest::newRow("header") << good.left(60) << "line 2: the start of the game is cut short";
        QTest::newRow("edited") << QByteArray(good).replace("\nL ", "\nR ")
                                << "line 3: the game is damaged";
    }

    void aBadFileIsNamedAndHarmsNothing()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        cli({"play"}, "asdw");
        const QJsonObject before = json({"show"});
        writeFile(dir().filePath("bad.t48"), content);
        for (const QString command : {"show", "play"}) {
            const Outcome outcome = cli({command, dir().filePath("bad.t48")});
            QVERIFY2(outcome.err.startsWith("'bad.t48', " + message), qPrintable(outcome.err));
            QCOMPARE(outcome.exitCode, 1);
        }
        QCOMPARE(json({"show"}), before);
    }

    void saysWhyAFileCannotBeUsed()
    {
        cli({"play"}, "asdw");
        writeFile(dir().filePath("empty.t48"), {});
        QCOMPARE(cli({"show", dir().filePath("empty.t48")}).err, "'empty.t48' is empty.\n");
        QFile huge(dir().filePath("huge.t48"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(257LL << 20));
        QVERIFY(cli({"show", huge.fileName()}).err.contains("the limit is 256 MB"));
        QVERIFY(cli({"show", dir().filePath("none")}).err.contains("no such file"));
        QVERIFY(cli({"show", dataDir()}).err.contains("it is a folder"));
        QVERIFY(cli({"export", dir().filePath("none/a.t48")}).err.contains("no such folder"));
        QVERIFY(
            cli({"export", dir().filePath("games/a.t48")}).err.contains("holds your saved games"));
    }
};

TWENTY48_SUITE(GameCommandsTest)
#include "tst_game_commands.moc"
