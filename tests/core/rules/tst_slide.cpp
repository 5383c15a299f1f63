#include "core/notation/names.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

Board turnedClockwise(const Board& board)
{
    Board turned(board.shape());
    for (int row = 0; row < board.columns(); ++row) {
        for (int column = 0; column < board.columns(); ++column)
            turned[turned.cellAt(column, board.columns() - 1 - row)] =
                board[board.cellAt(row, column)];
    }
    return turned;
}

/// The rules as docs/rules.md words them, for one row and with no thought for speed.
std::pair<QList<int>, Score> slideByTheBook(QList<int> row, Merging merging)
{
    const qsizetype size = row.size();
    row.removeAll(0);
    Score points = 0;
    for (qsizetype place = 0; place + 1 < row.size(); ++place) {
        if (row[place] != row[place + 1] || row[place] == 1 << Tile::maxExponent)
            continue;
        row[place] *= 2;
        points += row[place];
        row.removeAt(place + 1);
        if (merging == Merging::Chain)
            place = -1;
    }
    row.resize(size);
    return {row, points};
}

QList<int> rowOf(const Board& board, int row)
{
    QList<int> values;
    for (int column = 0; column < board.columns(); ++column)
        values << board[board.cellAt(row, column)].value();
    return values;
}

/// Calls `check(board, rules)` on seeded boards of every size, under both kinds of merging.
template <typename Check> void forRandomBoards(Check check)
{
    Random random(2048, 0);
    for (int size = 3; size <= Board::maxSide; ++size) {
        for (const Merging merging : {Merging::Once, Merging::Chain}) {
            for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round)
                check(randomBoard(random, size), CustomRules{.merging = merging}.toRules());
        }
    }
}

} // namespace

class SlideTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheReferenceSlides()
    {
        const QList<SlideSample> samples = slideSamples();
        QCOMPARE(samples.size(), 92);
        for (const SlideSample& sample : samples) {
            const Direction direction = directionNames.find(sample.direction.toStdString()).value();
            const Slide result = slide(board(sample.before), direction, preset(sample.preset));
            QCOMPARE(text(result.board), sample.after);
            QCOMPARE(result.points, sample.points);
        }
    }

    void anOblongBoardSlidesLikeThatPartOfASquareOne()
    {
        Random random(3, 0);
        for (int round = 0; round < 2000; ++round) {
            const Board oblong = randomBoard(random, Shape{2 + round % 2, 4});
            const Rules rules = preset(round % 4 < 2 ? "classic" : "chain");
            bool moves = false;
            for (const Direction direction : allDirections) {
                const Cell offset = direction == Direction::Down ? 16 - oblong.cellCount() : 0;
                Board square;
                for (Cell cell = 0; cell < oblong.cellCount(); ++cell)
                    square[offset + cell] = oblong[cell];
                const Slide part = slide(oblong, direction, rules);
                const Slide whole = slide(square, direction, rules);
                for (Cell cell = 0; cell < oblong.cellCount(); ++cell)
                    QVERIFY(part.board[cell] == whole.board[offset + cell]);
                QVERIFY(part.moved == whole.moved && part.points == whole.points);
                moves = moves || part.moved;
            }
            QCOMPARE(canMove(oblong), moves);
        }
    }

    void slidesARowLeft_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("points");
        QTest::newRow("pairs") << "classic" << "2,2,2,2" << "4,4,0,0" << 8;
        QTest::newRow("once only") << "classic" << "8,8,16,0" << "16,16,0,0" << 16;
        QTest::newRow("leading pair") << "classic" << "2,2,2,0" << "4,2,0,0" << 4;
        QTest::newRow("blocked") << "classic" << "2,4,0,0" << "2,4,0,0" << 0;
        QTest::newRow("large") << "classic" << "0,131072,0,131072,0" << "262144,0,0,0,0" << 262144;
        QTest::newRow("largest") << "classic" << "0,67108864,67108864" << "67108864,67108864,0"
                                 << 0;
        QTest::newRow("chain over a gap") << "chain" << "2,0,2,4" << "8,0,0,0" << 0;
        QTest::newRow("chain from the edge") << "chain" << "2,2,4,4" << "8,4,0,0" << 0;
        QTest::newRow("chain backwards") << "chain" << "8,4,2,2" << "16,0,0,0" << 0;
    }

    void slidesARowLeft()
    {
        QFETCH(const QString, rules);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const Slide result = slide(topRow(before), Direction::Left, preset(rules));
        QCOMPARE(text(result.board), text(topRow(after)));
        QCOMPARE(result.moved, before != after);
        QTEST(static_cast<int>(result.points), "points");
    }

    void followsTheWrittenRules()
    {
        forRandomBoards([](const Board& before, const Rules& rules) {
            const Slide result = slide(before, Direction::Left, rules);
            Score points = 0;
            for (int row = 0; row < before.columns(); ++row) {
                const auto [expected, rowPoints] =
                    slideByTheBook(rowOf(before, row), rules.merging);
                QCOMPARE(rowOf(result.board, row), expected);
                points += rowPoints;
            }
            QCOMPARE(result.points, points);
        });
    }

    void keepsTheTileSum()
    {
        forRandomBoards([](const Board& before, const Rules& rules) {
            for (const Direction direction : allDirections)
                QCOMPARE(slide(before, direction, rules).board.tileSum(), before.tileSum());
        });
    }

    void directionsAgreeUnderRotation()
    {
        forRandomBoards([](Board before, const Rules& rules) {
            const Slide left = slide(before, Direction::Left, rules);
            Board expected = left.board;
            for (const Direction direction : {Direction::Up, Direction::Right, Direction::Down}) {
                before = turnedClockwise(before);
                expected = turnedClockwise(expected);
                const Slide result = slide(before, direction, rules);
                QCOMPARE(text(result.board), text(expected));
                QCOMPARE(result.points, left.points);
            }
        });
    }

    void destinationsAccountForEveryTile()
    {
        forRandomBoards([](const Board& before, const Rules& rules) {
            const int size = before.columns();
            for (const Direction direction : allDirections) {
                const Slide result = slide(before, direction, rules);
                const bool sideways = direction == Direction::Left || direction == Direction::Right;
                const bool backwards = direction == Direction::Left || direction == Direction::Up;
                QList<int> arrived(before.cellCount());
                for (Cell from = 0; from < before.cellCount(); ++from) {
                    if (before[from].isEmpty())
                        continue;
                    const Cell to = result.destination(from);
                    QVERIFY(sideways ? to / size == from / size : to % size == from % size);
                    QVERIFY(backwards ? to <= from : to >= from);
                    arrived[to] += before[from].value();
                }
                for (Cell cell = 0; cell < before.cellCount(); ++cell)
                    QCOMPARE(arrived[cell], result.board[cell].value());
            }
        });
    }

    void canMoveExactlyWhenSomeSlideMoves()
    {
        int stuck = 0;
        forRandomBoards([&stuck](const Board& before, const Rules& rules) {
            const bool moves = std::ranges::any_of(
                allDirections, [&](Direction way) { return slide(before, way, rules).moved; });
            QCOMPARE(canMove(before), moves);
            stuck += !moves;
        });
        QVERIFY(stuck > 0);
    }
};

TWENTY48_SUITE(SlideTest)
#include "tst_slide.moc"
