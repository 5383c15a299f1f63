#include "core/coach/boards/bitboard.h"
#include "core/coach/ntuple/features.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

template <typename Packed> void compareWithRules(const Board& board)
{
    const Packed packed(board);
    QCOMPARE(text(boardOf(packed)), text(board));
    for (const char* name : {"classic", "chain"}) {
        const Rules rules = preset(name);
        const auto slides = packed.slides(rules.merging);
        for (std::size_t move = 0; move < slides.size(); ++move) {
            const Slide expected = slide(board, allDirections[move], rules);
            QVERIFY2(boardOf(slides[move]) == expected.board, qPrintable(text(board)));
            QCOMPARE(slides[move] != packed, expected.moved);
            QCOMPARE(slides[move].key() != packed.key(), expected.moved);
        }
    }
    std::uint64_t empty = 0;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (!board[cell].isEmpty())
            continue;
        empty |= std::uint64_t{1} << cell;
        Board spawned = board;
        spawned[cell] = tileFour;
        QVERIFY(packed.with(cell, tileFour) == Packed(spawned));
    }
    QCOMPARE(packed.emptyCells(), empty);
}

template <typename... Packed> void compareByteBoards()
{
    Random random(1, 0);
    for (int round = 0; round < 1000 && !QTest::currentTestFailed(); ++round)
        (compareWithRules<Packed>(randomBoard(random, Packed::shape)), ...);
}

template <int Size> std::vector<std::size_t> weightsOf(const Board& board)
{
    static Features<Size> features;
    std::vector<std::size_t> used;
    features.forEach(ByteBoard<Size>(board).exponents(),
                     [&used](std::size_t index) { used.push_back(index); });
    std::ranges::sort(used);
    return used;
}

template <int Size> void checkFeatures()
{
    Random random(2, Size);
    for (int round = 0; round < 500; ++round) {
        Board board(Shape::square(Size));
        Board turned(Shape::square(Size));
        Board mirrored(Shape::square(Size));
        for (Cell cell = 0; cell < board.cellCount(); ++cell) {
            board[cell] = Tile::fromExponent(random.below(2 + round % Tile::maxExponent));
            turned[board.cellAt(cell % Size, Size - 1 - cell / Size)] = board[cell];
            mirrored[board.cellAt(cell / Size, Size - 1 - cell % Size)] = board[cell];
        }
        const std::vector<std::size_t> used = weightsOf<Size>(board);
        QCOMPARE(used.size(), Features<Size>::count);
        QVERIFY(used.back() < layoutFor(Size)->weightCount());
        QCOMPARE(weightsOf<Size>(turned), used);
        QCOMPARE(weightsOf<Size>(mirrored), used);
    }
}

} // namespace

class PackedBoardsTest : public QObject {
    Q_OBJECT

private slots:
    void byteBoardsAgreeWithTheRules()
    {
        compareByteBoards<ByteBoard<2, 4>, ByteBoard<3>, ByteBoard<3, 4>, ByteBoard<4>,
                          ByteBoard<5>, ByteBoard<6>, ByteBoard<7>, ByteBoard<8>>();
    }

    void nibbleBoardsAgreeWithTheRulesOnEveryRow()
    {
        Random random(3, 0);
        int compared = 0;
        for (int row = 0; row < 65'536 && !QTest::currentTestFailed(); ++row) {
            Board board(Shape::square(4));
            for (Cell cell = 0; cell < board.cellCount(); ++cell)
                board[cell] = Tile::fromExponent(random.below(4));
            for (int column = 0; column < 4; ++column)
                board[board.cellAt(row % 3, column)] = Tile::fromExponent(row >> 4 * column & 15);
            if (Bitboard::holds(board)) {
                compareWithRules<Bitboard>(board);
                ++compared;
            }
        }
        QVERIFY(compared > 63'000);
    }

    void nibbleBoardsAreNotUsedWhereATileCouldOutgrowThem()
    {
        QVERIFY(Bitboard::holds(topRow("32768,16384,8192,4096")));
        QVERIFY(!Bitboard::holds(topRow("32768,16384,8192,8192")));
        QVERIFY(!Bitboard::holds(topRow("65536,0,0,0")));
        QVERIFY(!Bitboard::holds(topRow("2,0,0")));
    }

    void aBoardUsesTheSameWeightsHoweverItIsTurned()
    {
        checkFeatures<4>();
        checkFeatures<5>();
    }

    void hugeTilesAreKnownOnlyByTheirRank()
    {
        const auto weights = [](const QString& row) { return weightsOf<4>(topRow(row)); };
        QCOMPARE(weights("67108864,65536,128,2"), weights("131072,32768,128,2"));
        QVERIFY(weights("65536,67108864,128,2") != weights("131072,32768,128,2"));
    }
};

TWENTY48_SUITE(PackedBoardsTest)
#include "tst_packed_boards.moc"
