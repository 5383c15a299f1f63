#include "app/messages/wording.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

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
        QTest::newRow("not square") << "2,0,0,0/0,0,0,0/0,0,0,0" << "Row 1 has 4 cell";
        QTest::newRow("2×2") << "2,0/0,0" << "has 2 row";
        QTest::newRow("9 rows") << QString("2,0/").repeated(9) << "has 9 row";
        QTest::newRow("short code") << "101200000000001" << "this has 15";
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
            const Board original = randomBoard(random, Board::minSize + round % 6);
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
