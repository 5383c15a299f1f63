#include "tests/app/cli/command_suite.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

class ReviewCommandTest : public CommandSuite {
    Q_OBJECT

    QString saved(const QByteArray& content) const
    {
        writeFile(dir().filePath("replay.txt"), content);
        return dir().filePath("replay.txt");
    }

private slots:
    void replaysGiveTheirMovesScoresAndPositions()
    {
        const QStringList rows =
            QString(readFile(samplePath("games.tsv"))).split(u'\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(rows.size(), 2);
        for (const QString& row : rows) {
            const QStringList cells = row.split(u'\t');
            const QString file = samplePath(cells.at(0));
            const QJsonObject game = json({"show", file});
            QCOMPARE(game["moves"].toInt(), cells.at(1).toInt());
            QCOMPARE(game["score"].toInt(), cells.at(2).toInt());
            QCOMPARE(game["position"], cells.at(3));
            QCOMPARE(game["position"], text(board(cells.at(4))));
            QCOMPARE(game["over"], cells.at(5) == "true");
            QCOMPARE(game["rules"], "classic");
            QCOMPARE(json({"show", saved("\xEF\xBB\xBF" + readFile(file) + "\r\n")}), game);
        }
    }

    void aReplayCanBePlayedOnAndIsKeptOnce()
    {
        const QString file = samplePath("unfinished-5x5-latin1.vrs");
        QCOMPARE(cli({"play", file}, "d").exitCode, 0);
        QCOMPARE(cli({"play", file}).exitCode, 0);
        QCOMPARE(json({"show"})["moves"], 601);
        QCOMPARE(QDir(dir().filePath("games")).entryList(QDir::Files).size(), 1);
        QCOMPARE(json({"stats"})["games"], 0);
    }

    void aBadReplayIsRefusedWithItsCause()
    {
        // Move 700 gets a tile in row 8.
        QString replay = readFile(samplePath("finished-4x4-utf8.vrs"));
        replay.replace(6 + 3 * 701, 3, verseRecord(7 << 7));
        for (const char* command : {"show", "review", "play"}) {
            const Outcome outcome = cli({command, saved(replay.toUtf8())});
            QCOMPARE(outcome.exitCode, 1);
            QVERIFY2(outcome.err.contains("'replay.txt', move 700: "), qPrintable(outcome.err));
        }
        QVERIFY(cli({"show", saved("3x5-1_000010")}).err.contains("is a 3×5 replay"));
    }

    void theJsonGradesEveryMove()
    {
        const Game game = coachedGame(GameSetup::dealt({}, 1), 1000, 100);
        const QString file = saved(verseReplayOf(game).toUtf8());
        const QJsonObject review = json({"review", file});
        QVERIFY(review["accuracy"].toDouble() > 0 && review["accuracy"].toDouble() < 80);
        QCOMPARE(review["cause"], "play");
        const QJsonArray moves = review["moves"].toArray();
        QCOMPARE(moves.size(), game.moveCount());
        const QStringList grades{"best", "good", "inaccuracy", "mistake", "blunder"};
        const QStringList directions{"left", "right", "up", "down"};
        for (int index = 0; index < moves.size(); ++index) {
            const QJsonObject move = moves[index].toObject();
            QCOMPARE(move["number"], index + 1);
            QCOMPARE(directions.indexOf(move["played"].toString()),
                     static_cast<int>(game.turn(index + 1).move.direction));
            QVERIFY(grades.contains(move["grade"].toString()));
            QCOMPARE(move["grade"] == "best", move["played"] == move["best"]);
            QCOMPARE(move["reasons"].toArray().isEmpty(), move["grade"] == "best");
            QVERIFY(move["loss"].toDouble(-1) >= 0 && move["loss"].toDouble() <= 1);
        }
        const QJsonArray moments = review["key_moments"].toArray();
        QVERIFY(!moments.isEmpty() && moments.size() <= 3 && !review["habits"].toArray().isEmpty());
        for (const auto number : moments)
            QVERIFY(grades.indexOf(moves[number.toInt() - 1]["grade"].toString()) >= 2);
        const QJsonArray points = review["turning_points"].toArray();
        QVERIFY(points.size() >= moments.size() && points.size() <= 3);
        for (const auto each : points) {
            const QJsonObject point = each.toObject();
            QCOMPARE(point.keys(), QStringList({"from", "reason", "to"}));
            QVERIFY(point["from"].toInt() >= 1 && point["from"].toInt() <= point["to"].toInt() &&
                    point["to"].toInt() <= game.moveCount());
        }
        // From here on it is the saved review.
        QCOMPARE(QDir(dir().filePath("reviews")).entryList(QDir::Files).size(), 1);
        QVERIFY(cli({"review", file}).out.contains("\nHabit: "));
        QCOMPARE(json({"review", file, "--lang", "zh"}), review);
    }

    void theGameInProgressIsReviewedInWordsAndLeftAsItIs()
    {
        QCOMPARE(cli({"review"}).exitCode, 1);
        cli({"play", "--position", aboutToLose});
        QVERIFY(cli({"review"}).out.contains("no moves to review"));
        QCOMPARE(json({"review"}).value("moves"), QJsonValue(QJsonArray()));

        cli({"play"}, "a");
        const QString out = cli({"review"}).out;
        QVERIFY2(
            out.contains("Better moves could have saved this game.") &&
                out.contains(
                    "Move 1: Blunder\nLeft ends the game, whatever tile comes. Up was better.\n" +
                    aboutToLose + '\n'),
            qPrintable(out));

        const QJsonObject hint = json({"hint", aboutToLose});
        QCOMPARE(hint["reasons"]["left"][0], "certain_loss");
        QCOMPARE(hint["reasons"]["up"], QJsonArray());

        cli({"play", "--daily"}, "asd");
        QVERIFY(cli({"review"}).out.startsWith("Daily, "));
        QCOMPARE(json({"show"})["assisted"], false);
    }
};

TWENTY48_SUITE(ReviewCommandTest)
#include "tst_review_command.moc"
