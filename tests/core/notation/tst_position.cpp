#include "app/messages/wording.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// The position in its printed form, or the message.
QString reading(const QString& input)
{
    const auto result = parsePosition(input.toStdString());
    const auto* error = std::get_if<PositionError>(&result);
    return error ? Wording::describe(*error) : text(std::get<Board>(result));
}

} // namespace

class PositionTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryForm_data()
    {
        QTest::addColumn<QString>("input");
        QTest::newRow("printed") << "2,0,1024/0,4,0/0,0,8";
        QTest::newRow("spaces") << "  2  0 1024 / 0 4 0 / 0 0 8 ";
        QTest::newRow("tabs and CRLF") << "2\t0\t1024\r\n0\t4\t0\r\n0\t0\t8\r\n";
        QTest::newRow("semicolons") << "2;0;1024\n0; 4; 0\n0;0;8";
        QTest::newRow("full width") << "２，0，1024／0，4，0／0、0、8";
        QTest::newRow("marks for empty") << "2 . 1024\n* 4 -\n_ . 8";
        QTest::newRow("Python") << "[[2, 0, 1024], [0, 4, 0], [0, 0, 8]]";
        QTest::newRow("tuples") << "((2, 0, 1024), (0, 4, 0), (0, 0, 8),)";
        QTest::newRow("NumPy") << "[[   2    0 1024]\n [   0    4    0]\n [   0    0    8]]";
        QTest::newRow("indented JSON")
            << "[\n [\n  2,\n  0,\n  1024\n ],\n [\n  0,\n  4,\n  0\n ],\n [0,0,8]\n]";
        QTest::newRow("lenticular") << "【【2，0，1024】，【0，4，0】，【0，0，8】】";
        QTest::newRow("a list a line") << "[2, 0, 1024],\n[0, 4, 0],\n[0, 0, 8]";
        QTest::newRow("flat") << "[2, 0, 1024, 0, 4, 0, 0, 0, 8]";
        QTest::newRow("BOM, blank lines")
            << QString(QChar::ByteOrderMark) + "\n2,0,1024,\n\n0,4,0,\n0,0,8,\n\n";
        QTest::newRow("code") << "10a020003";
        QTest::newRow("upper-case code") << " 10A020003\r\n";
        QTest::newRow("link") << "https://2048verse.com/p/10a020003";
        QTest::newRow("link with more") << "2048verse.com/p/3x3-10a020003/?from=chat";
    }

    void readsEveryForm()
    {
        QFETCH(const QString, input);
        QCOMPARE(reading(input), "2,0,1024/0,4,0/0,0,8");
    }

    void readsBoardsAsPeoplePasteThem_data()
    {
        QTest::addColumn<QString>("input");
        const QString sheet = ",,,\n2,4,2,\n8,16,4,\n32768,1024,32,";
        QTest::newRow("CSV") << sheet;
        QTest::newRow("CSV with CRLF and quotes")
            << QString(sheet).replace("\n", "\r\n").replace("16", "\"16\"") + "\r\n";
        QTest::newRow("CSV with a header") << "A,B,C,D\n" + sheet;
        QTest::newRow("tabs") << QString(sheet).replace(',', '\t');
        QTest::newRow("tabs, trimmed") << "\t\t\t\n2\t4\t2\n8\t16\t4\n32,768\t1,024\t32";
        QTest::newRow("bars") << "|  |  |  |  |\n| 2| 4| 2|  |\n| 8|16| 4|  |\n|32k|1K|32|  |";
        QTest::newRow("bars between") << " | | | \n2|4|2|\n8|16|4|\n32768|1024|32|";
        QTest::newRow("bars around")
            << "| 0 0 0 0 |\n| 2 4 2 0 |\n| 8 16 4 0 |\n| 32768 1024 32 0 |";
        QTest::newRow("bars for rows") << "0,0,0,0|2,4,2,0|8,16,4,0|32768,1024,32,0";
        const QString rule = "+--+--+--+--+\n";
        const QString blank = "|  |  |  |  |\n";
        QString framed = "Score: 12 | Best: 16\n" + rule;
        QString tall = rule;
        for (const QString& row : {blank, QString("| 2| 4| 2|  |\n"), QString("| 8|16| 4|  |\n"),
                                   QString("|32768|1024|32|  |\n")}) {
            framed += row + rule;
            tall += blank + row + blank + rule;
        }
        QTest::newRow("a frame") << framed;
        QTest::newRow("tall cells") << tall;
        QTest::newRow("box characters")
            << QString(framed).replace('|', "│").replace('-', "─").replace('+', "┼");
        const QString rows = "| 2 | 4 | 2 | |\n| 8 | 16 | 4 | |\n| **32768** | 1024 | 32 | |";
        QTest::newRow("Markdown") << "| | | | |\n|:-:|:-:|:-:|:-:|\n| | | | |\n" + rows;
        QTest::newRow("Markdown, named")
            << "| a | b | c | d |\n|---|---|---|---|\n| | | | |\n" + rows;
        QTest::newRow("Markdown, top row first") << "| 0 | 0 | 0 | 0 |\n|-|-|-|-|\n" + rows;
        QTest::newRow("a fence") << "What now?\n```text\n__ __ __ __\n2 4 2 __\n8 16 4 __\n32768 "
                                    "1024 32 __\n```\nThanks!";
        QTest::newRow("a quote") << "> - - - -\n> 2 4 2 -\n> 8 16 4 -\n> 32768 1024 32 -";
        QTest::newRow("C") << "int board[4][4] = {\n {0, 0, 0, 0},\n {2, 4, 2, 0},\n {8, 16, 4, "
                              "0},\n {32768, 1024, 32, 0},\n};";
        QTest::newRow("NumPy") << "array([[0., 0., 0., 0.],\n [2., 4., 2., 0.],\n [8., 16., 4., "
                                  "0.],\n [32768., 1024.0, 32., 0.]], dtype=float32)";
        QTest::newRow("JSON")
            << "[[null,null,null,null],[2,4,2,null],[8,16,4,null],[32768,1024,32,null]]";
        QTest::newRow("hex") << "0x000012103420fa50";
        QTest::newRow("inline code") << "`000012103420fa50`";
        QTest::newRow("a coloured report")
            << "4×4 Classic\nScore 8   Moves 2\n . . . .\n 2 4 2 .\n 8 16 4 .\n 32768 1024 32 "
               ".\n0,0,0,0/2,4,2,0/8,16,4,0/32768,1024,32,0\n";
    }

    void readsBoardsAsPeoplePasteThem()
    {
        QFETCH(const QString, input);
        QCOMPARE(reading(input), "0,0,0,0/2,4,2,0/8,16,4,0/32768,1024,32,0");
    }

    void aSheetWithBlanksIsNeverMisread()
    {
        Random random(3, 0);
        int refused = 0;
        for (int round = 0; round < 2000; ++round) {
            const QString printed = text(randomBoard(random, playableShapes.at(round % 5)));
            QString sheet = printed;
            sheet.remove(QRegularExpression("\\b0\\b"))
                .replace('/', '\n')
                .replace(',', round % 2 == 0 ? ',' : '\t');
            if (reading(sheet).contains("could be"))
                ++refused;
            else
                QCOMPARE(reading(sheet), printed);
        }
        QVERIFY(refused < 20);
    }

    void namesTheCellAndTheCause_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("message");
        QTest::newRow("blank") << " \n" << "is blank";
        QTest::newRow("only brackets") << "[[]]" << "is blank";
        QTest::newRow("3") << "2,0,0/0,0,3/0,0,0" << "Row 2, column 3: 3 is not a tile";
        QTest::newRow("1") << "1,0,0/0,0,0/0,0,0" << "Row 1, column 1: 1 is not a tile";
        QTest::newRow("negative") << "0,0,0/0,0,0/0,-2,0" << "Row 3, column 2: -2 is not a tile";
        QTest::newRow("word") << "0,two,0/0,0,0/0,0,0" << "Row 1, column 2: 'two' is not a whole";
        QTest::newRow("fraction") << "2.5,0,0/0,0,0/0,0,0"
                                  << "Row 1, column 1: '2.5' is not a whole";
        QTest::newRow("2^27") << "134217728,0,0/0,0,0/0,0,0" << "'134217728' is too large";
        QTest::newRow("2^64 + 2") << "18446744073709551618,0,0/0,0,0/0,0,0" << "is too large";
        QTest::newRow("code 2^27") << "0000r0000" << "Row 2, column 2: 'r' is too large";
        QTest::newRow("missing cell")
            << "2,,2/0,0,0/0,0,0" << "Row 1, column 2: the cell is missing";
        QTest::newRow("short row") << "2,0,0/0,0/0,0,0" << "Row 2 has 2 cell";
        QTest::newRow("not square") << "2,0,0/0,0,0/0,0,0/0,0,0" << "Row 1 has 3 cell";
        QTest::newRow("2×2") << "2,0/0,0" << "has 2 row";
        QTest::newRow("9 rows") << QString("2,0/").repeated(9) << "has 9 row";
        QTest::newRow("short code") << "101200000000001" << "this has 15";
        QTest::newRow("a slip in the first row")
            << "x,2,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,2" << "'x' is not";
        QTest::newRow("a row of letters") << "x x x x\n0 0 0 0\n0 0 0 0\n0 0 0 2" << "'x' is not";
        QTest::newRow("3k") << "3k,0,0/0,0,0/0,0,0" << "3k is not a tile";
        QTest::newRow("short hex") << "0x213459876" << "this has 9";
        QTest::newRow("turned link") << "2048verse.com/p/4x3-100000000002" << "Row 1 has 3 cell";
        QTest::newRow("a last column or not")
            << "2\t4\t2\t\n8\t16\t4\t\n128\t64\t32" << "3×3 board or a 3×4";
        QTest::newRow("spare blank rows")
            << ",,,\n2,4,2,\n8,16,4,\n128,64,32,\n,,," << "Row 1 has 4 cell";
        QTest::newRow("a header or a row")
            << "| | | | |\n|---|---|---|---|\n|2|4|2| |\n|8|16|4| |\n|128|64|32| |"
            << "4×4 board or a 3×4";
        QTest::newRow("cut off") << "[[2,0,0],[0,0,0],[0,0,2" << "bracket";
    }

    void namesTheCellAndTheCause()
    {
        QFETCH(const QString, input);
        QFETCH(const QString, message);
        QVERIFY2(reading(input).contains(message), qPrintable(reading(input)));
    }

    void readsWhatItPrints()
    {
        Random random(1, 0);
        for (int round = 0; round < 600; ++round) {
            const Board original = randomBoard(random, playableShapes.at(round % 8));
            QVERIFY(board(text(original)) == original);
        }
    }

    void mangledTextGivesAValidBoardOrAMessage()
    {
        Random random(2, 0);
        constexpr std::string_view alphabet = "0123456789,/[] \n.-aZ\xEF\xBC\x8C";
        int boards = 0;
        for (int round = 0; round < 5000; ++round) {
            std::string input = formatPosition(randomBoard(random, 3 + round % 3));
            for (int edit = random.below(3); edit >= 0; --edit)
                input.at(random.next() % input.size()) =
                    alphabet.at(random.next() % alphabet.size());
            const auto result = parsePosition(input);
            if (const auto* parsed = std::get_if<Board>(&result)) {
                QVERIFY(board(text(*parsed)) == *parsed);
                ++boards;
            } else {
                QVERIFY(!Wording::describe(std::get<PositionError>(result)).contains(u"%1"));
            }
        }
        QVERIFY(boards > 0);
    }
};

TWENTY48_SUITE(PositionTest)
#include "tst_position.moc"
