#include "app/base/command_error.h"
#include "app/options/game_options.h"
#include "app/storage/replay_file.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// What pasting the text leads to: a position in its printed form, or the message.
QString pasting(const QString& input)
{
    try {
        return GameFile::isGameText(input)
                   ? text(std::get<Journal>(GameFile::parseText(input)).game().board())
                   : text(GameOptions::readPosition(input));
    } catch (const CommandError& error) {
        return error.message();
    }
}

/// The board in one of the ways that programs draw it.
QString drawing(const Board& board, Random& random)
{
    const auto anyOf = [&random](const QStringList& choices) {
        return choices[random.below(static_cast<int>(choices.size()))];
    };
    // What comes before a row, between its cells, and after it.
    const QStringList frame =
        anyOf({"|,|,|", ",|,|", "|,|,", ",|,", "[,][,]", "[,|,]", "│,│,│", ", ,"}).split(u',');
    const bool isBarred = frame[1] != " ";
    const QString empty =
        isBarred ? anyOf({"", "", ".", "0", "-"}) : anyOf({".", "0", "-", "---", "·", "_"});
    const QChar padding = empty.isEmpty() && random.below(4) == 0 ? u'_' : u' ';
    const QString rule =
        anyOf({"", "", "+------+------+------+\n", "---------------------\n", "├──────┼──────┤\n"});
    const bool rulesEachRow = random.below(2) == 0;
    QString drawn = anyOf({"", "Score: 36\n", "2048.c   36 pts\n\n",
                           "┌───────────┐\n│ SCORE: 36 │\n└───────────┘\n"}) +
                    rule;
    for (int row = 0; row < board.rows(); ++row) {
        QStringList cells;
        for (int column = 0; column < board.columns(); ++column) {
            const int value = board[board.cellAt(row, column)].value();
            cells << (value > 0 ? QString::number(value) : empty).rightJustified(9, padding);
        }
        drawn += frame[0] + cells.join(frame[1]) + frame[2] + u'\n' +
                 (rulesEachRow || row + 1 == board.rows() ? rule : "");
    }
    return drawn + anyOf({"", "Your move?", "←,↑,→,↓ or q"});
}

} // namespace

class PastedBoardsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheBoard_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("position");
        QTest::newRow("3×3 in walls") << "110f200f345fffff" << "2,2,0/4,0,0/8,16,32";
        QTest::newRow("2×4 in walls") << "ffff11002345ffff" << "2,2,0,0/4,8,16,32";
        QTest::newRow("two 32768s")
            << "ff00000000000001" << "32768,32768,0,0/0,0,0,0/0,0,0,0/0,0,0,2";
        const QString board = "0,0,0,0/0,0,2,0/4,8,0,0/64,16,2,0";
        QTest::newRow("long dashes")
            << "--- --- --- ---\n--- --- 2 ---\n4 8 --- ---\n64 16 2 ---" << board;
        QTest::newRow("short dashes between long ones")
            << "--- --- --- ---\n- - - -\n- - 2 -\n4 8 - -\n64 16 2 -\n--- --- --- ---" << board;
        const QString after = "    |    |    |    |\n    |    |   2|    |\n   4|   8|    |    |\n  "
                              "64|  16|   2|    |\n";
        QTest::newRow("a bar after each cell") << after << board;
        const QString rows = "· · · ·\n· · 2 ·\n4 8 · ·\n64 16 2 ·";
        QTest::newRow("a caption with numbers") << "2048.c   36 pts\n\n" + rows << board;
        QTest::newRow("a caption in a box")
            << "┌───────────┐\n│ SCORE: 36 │\n└───────────┘\n" + rows << board;
        QTest::newRow("underscores")
            << "____ ____ ____ ____\n____ ____ >__2 ____\n___4 ___8 ____ ____\n__64 __16 ___2 ____"
            << board;
        QTest::newRow("brackets")
            << "[  ][  ][  ][  ]\n[  ][  ][ 2][  ]\n[ 4][ 8][  ][  ]\n[64][16][ 2][  ]" << board;
        const QString framed = QString(after).prepend(u'|').replace("\n ", "\n| ");
        for (const QString top :
             {"|----|----|----|----|", "|____|____|____|____|", " ____ ____ ____ ____",
              "--|--|--|--", "|-------------------|", ".----|----|----|----."})
            QTest::newRow(qPrintable("under " + top)) << top + u'\n' + framed << board;
    }

    void readsTheBoard()
    {
        QFETCH(const QString, input);
        QTEST(pasting(input), "position");
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("cause");
        QTest::newRow("walls") << "102113ff25ff46ff"
                               << "f is a wall that never merges, and the game has no walls. Use "
                                  "distinct large tiles in their place: " +
                                      text(board("102113ed25cb46a9"));
        QTest::newRow("dashes or a rule")
            << "--- --- --- ---\n2 4 2 4\n4 8 4 8\n64 16 2 4" << "4×4 board or a 3×4";
        QTest::newRow("two slips in a row")
            << "2 4 eight four\n2 4 2 4\n4 8 4 8\n64 16 2 4" << "'eight' is not";
        QTest::newRow("a link") << "https://2048verse.com/replay/4x4-1_abc" << "That is a link";
        QTest::newRow("andstatus")
            << R"({"note":"","finalBoard":{"pieces":[2,3]},"type":"org.andstatus.game2048:GameRecord:2"})"
            << "andstatus/game2048";
        QTest::newRow("half a gameState")
            << QString(readFile(samplePath("pasted/gameState.json")).left(200)) << "cut short";
    }

    void refusesWithTheCause()
    {
        QFETCH(const QString, input);
        QFETCH(const QString, cause);
        QVERIFY2(pasting(input).contains(cause), qPrintable(pasting(input)));
    }

    void aDrawnBoardIsNeverMisread()
    {
        Random random(5, 0);
        for (int round = 0; round < 4000; ++round) {
            const Board drawn = randomBoard(random, playableShapes.at(round % 5));
            const QString input = drawing(drawn, random);
            const QString outcome = pasting(input);
            // With three rows, a bar on one side only may or may not border a blank column.
            const bool isInDoubt =
                outcome.contains("3×3") && outcome.contains("3×4") && input.contains(u'|');
            QVERIFY2(outcome == text(drawn) || isInDoubt || drawn.highestTile().isEmpty(),
                     qPrintable(input + u'\n' + outcome));
        }
    }

    void otherProgramsFilesOpenAsTheirPosition_data()
    {
        QTest::addColumn<QString>("position");
        QTest::newRow("gameState.json") << "0,0,2,0/4,0,0,0/16,8,2,0/512,128,32,4";
        QTest::newRow("gnome-saved.txt") << "0,2,0,0/4,8,0,0/32,16,4,2/512,64,8,4";
        QTest::newRow("marked-new-tile.txt") << "512,128,32,4/64,16,8,0/4,2,0,2/0,0,0,0";
        QTest::newRow("bracket-bars.txt") << "0,0,2,0/4,0,0,0/32,8,0,0/256,64,4,2";
        QTest::newRow("leading-dash.txt") << "0,0,2,0/4,0,0,0/8,4,0,0/64,16,2,0";
    }

    void otherProgramsFilesOpenAsTheirPosition()
    {
        QFETCH(const QString, position);
        const QTemporaryDir dir;
        const QString path = samplePath(QString("pasted/") + QTest::currentDataTag());
        QCOMPARE(runForJson(dir.path(), {"show", path})["position"], position);
        QCOMPARE(runOn(dir, {"play", path}).exitCode, 0);
        QCOMPARE(runForJson(dir.path(), {"show"})["position"], position);
        QCOMPARE(runForJson(dir.path(), {"hint", "--level", "instant", readFile(path)}),
                 runForJson(dir.path(), {"hint", "--level", "instant", position}));
        QVERIFY(runOn(dir, {"import", path}).err.contains("holds a position"));
    }

    void aTablebaseDrillIsRefusedByName()
    {
        const QTemporaryDir dir;
        QVERIFY(runOn(dir, {"show", samplePath("pasted/tablebase.rpl")})
                    .err.contains("2048EndgameTablebase"));
    }

    void aReplayIsFoundInAMessage()
    {
        const Journal game = timedGame({}, 1, 30);
        const QString verse = QString::fromStdString(ReplayFile::format(game));
        for (const QString& replay : {verse, "REPLAY_v1RPL_B64_" + QString(rpl1Of(game).toBase64()),
                                      QString::fromStdString(game.text())}) {
            for (const QString message :
                 {"Look at this: %1", "我的回放：\n%1\n", "My 4x4 game\n```\n%1\n```\nWhat now?"})
                QCOMPARE(pasting(message.arg(replay)), text(game.game().board()));
        }
    }
};

TWENTY48_SUITE(PastedBoardsTest)
#include "tst_pasted_boards.moc"
