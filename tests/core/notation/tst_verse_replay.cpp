#include "app/base/text.h"
#include "core/notation/replays/verse_replay.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;
using ReplayFault = ReplayError::Code;

namespace {

std::variant<Journal, ReplayError> read(const QByteArray& bytes)
{
    return readVerseReplay(decodeText(bytes.toStdString()), {});
}

Journal journalIn(const QByteArray& bytes)
{
    return std::get<Journal>(read(bytes));
}

Game randomGame(int size, Seed seed, int moves)
{
    Game game(GameSetup::dealt({Shape::square(size), {}}, seed));
    Random random(seed, 0);
    while (game.moveCount() < moves && game.status() == Status::Playing)
        game.play(allDirections.at(static_cast<std::size_t>(random.below(4))));
    return game;
}

QString record(int direction, int kind, int row, int column)
{
    return verseRecord(direction | kind << 2 | column << 4 | row << 7 | 0x7ff << 10);
}

} // namespace

class VerseReplayTest : public QObject {
    Q_OBJECT

private slots:
    void anyGameComesBackInEitherEncoding()
    {
        Random random(1, 0);
        for (Seed seed = 0; seed < 300; ++seed) {
            const Game game = randomGame(3 + random.below(6), seed, random.below(60));
            const QString replay = verseReplayOf(game, random.below(2048));
            for (const QByteArray& bytes : {replay.toUtf8(), replay.toLatin1()}) {
                const Journal journal = journalIn(bytes);
                QCOMPARE(text(journal.game().setup().start), text(game.setup().start));
                QVERIFY(journal.game().moves() == game.moves());
                QVERIFY(journal.header().isImported && !journal.game().isAssisted());
            }
        }
    }

    void whatAnEditorAddsMakesNoDifference()
    {
        for (const char* name : {"finished-4x4-utf8.vrs", "unfinished-5x5-latin1.vrs"}) {
            const QByteArray bytes = readFile(samplePath(name));
            for (const QByteArray& saved :
                 {"\xEF\xBB\xBF" + bytes, bytes + "\n", bytes + "\r\n\r\n", "\n " + bytes,
                  QByteArray(bytes).insert(6, "\r\n")})
                QCOMPARE(journalIn(saved).text(), journalIn(bytes).text());
        }
    }

    void timesAreRead_data()
    {
        QTest::addColumn<int>("step");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("quick") << 0 << 255 << 255;
        QTest::newRow("usual") << 1 << 10 << 286;
        QTest::newRow("slow") << 6 << 1 << 269'806;
        QTest::newRow("slowest") << 7 << 254 << 4'174'318;
        QTest::newRow("unknown") << 7 << 255 << 0;
    }

    void timesAreRead()
    {
        QFETCH(const int, step);
        QFETCH(const int, count);
        QFETCH(const int, milliseconds);
        const QString replay = verseReplayOf(randomGame(4, 1, 3), step | count << 3);
        QCOMPARE(journalIn(replay.toUtf8()).summary().playedMs, 3 * milliseconds);
    }

    void aFaultIsNamedWithItsMove_data()
    {
        QTest::addColumn<QString>("replay");
        QTest::addColumn<ReplayFault>("code");
        QTest::addColumn<int>("move");
        // 2 and 4 at the top left; then Down, and a 2 at the top right.
        const QString start = "4x4-1_" + record(0, 0, 0, 0) + record(0, 1, 0, 1);
        const QString sound = start + record(1, 0, 0, 3);
        QTest::newRow("text") << "4x4 is the usual size" << ReplayFault::NotAReplay << 0;
        QTest::newRow("oblong") << "4x3-1_" << ReplayFault::BoardShape << 0;
        QTest::newRow("tiny") << "2x2-1_" << ReplayFault::BoardShape << 0;
        QTest::newRow("empty") << "4x4-1_" << ReplayFault::CutShort << 0;
        QTest::newRow("one cell twice")
            << "4x4-1_" + record(0, 0, 1, 1) + record(0, 0, 1, 1) << ReplayFault::IllegalTile << 0;
        QTest::newRow("blocked") << start + record(2, 0, 3, 3) << ReplayFault::BlockedMove << 1;
        QTest::newRow("taken") << sound + record(0, 0, 0, 0) << ReplayFault::IllegalTile << 2;
        QTest::newRow("off the board")
            << sound + record(0, 0, 1, 4) << ReplayFault::IllegalTile << 2;
        QTest::newRow("an 8") << sound + record(0, 2, 3, 3) << ReplayFault::IllegalTile << 2;
        QTest::newRow("cut") << sound + record(0, 0, 3, 3).left(2) << ReplayFault::CutShort << 2;
        QTest::newRow("stray") << sound + "#" + record(0, 0, 3, 3) << ReplayFault::BadCharacter
                               << 2;
    }

    void aFaultIsNamedWithItsMove()
    {
        QFETCH(const QString, replay);
        QFETCH(const ReplayFault, code);
        QFETCH(const int, move);
        for (const QByteArray& bytes : {replay.toUtf8(), replay.toLatin1()}) {
            const auto error = std::get<ReplayError>(read(bytes));
            QCOMPARE(error.code, code);
            QCOMPARE(error.move, move);
        }
    }

    void aReplayCutAnywhereGivesItsStartOrAnError()
    {
        const QByteArray bytes = readFile(samplePath("finished-4x4-utf8.vrs"));
        const Journal whole = journalIn(bytes);
        for (int length = 6; length < 400; ++length) {
            const auto reading = read(bytes.first(length));
            if (const auto* part = std::get_if<Journal>(&reading)) {
                const Game& game = part->game();
                QVERIFY(game.board() == whole.game().stateAfter(game.moveCount()).board);
            } else if (bytes.first(length).isValidUtf8()) {
                // A cut inside a character reads as Latin-1, and so is refused for another cause.
                QCOMPARE(std::get<ReplayError>(reading).code, ReplayFault::CutShort);
            }
        }
    }
};

TWENTY48_SUITE(VerseReplayTest)
#include "tst_verse_replay.moc"
