// The old format of 2048Verse, RPL1, and export, through the code that opens any file.

#include "app/base/command_error.h"
#include "app/storage/game_file.h"
#include "app/storage/replay_file.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

Journal opened(const QByteArray& bytes)
{
    return std::get<Journal>(GameFile::parse(bytes.toStdString(), "a"));
}

QString refusalOf(const std::function<void()>& action)
{
    try {
        action();
        return "no refusal";
    } catch (const CommandError& error) {
        return error.message();
    }
}

bool isSamePlay(const Journal& read, const Journal& original)
{
    return read.game().setup().start == original.game().setup().start &&
           read.game().moves() == original.game().moves() && read.header().isImported &&
           !read.game().isAssisted();
}

/// A 4×4 game with a 2 in each top corner, in which Down has put a 2 at the top left.
QByteArray rpl1Opening()
{
    return QByteArray::fromHex("44 00 02 00 03 02 05");
}

} // namespace

class ReplayFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeComesBackFromEveryFormat()
    {
        for (Seed seed = 0; seed < 25 * playableShapes.size(); ++seed) {
            const Shape shape = playableShapes.at(seed % playableShapes.size());
            const Journal game = timedGame(shape, seed, static_cast<int>(seed % 90));
            const QByteArray rpl1 = rpl1Of(game);
            for (const QByteArray& bytes : {rpl1, "REPLAY_v1RPL_B64_" + rpl1.toBase64()}) {
                QVERIFY(isSamePlay(opened(bytes), game));
                QCOMPARE(opened(bytes).timeline().playedMs(), game.timeline().playedMs());
            }
            QVERIFY(isSamePlay(opened(ReplayFile::format(game).c_str()), game));
            QCOMPARE(opened(game.text().c_str()).text(), game.text());
            if (shape.columns <= 4) {
                const Journal old = opened(oldVerseReplayOf(game.game()).toUtf8());
                QVERIFY(isSamePlay(old, game) && !old.timeline().isKnown());
            }
        }
    }

    void anExportKeepsItsTimesWithoutDrift()
    {
        const Journal game = timedGame({6, 6}, 1, 2000);
        const std::string replay = ReplayFile::format(game);
        const Journal back = opened(replay.c_str());
        for (int move = 1; move <= 2000; ++move)
            QVERIFY(std::abs(game.timeline().timeOf(move) - back.timeline().timeOf(move)) < 12);
        QCOMPARE(ReplayFile::format(back), replay);
    }

    void anExportOfAGameWithNoTimesClaimsNone()
    {
        const QString untimed = verseReplayOf(timedGame({}, 1, 40).game(), 0x7ff);
        Journal game = opened(untimed.toUtf8());
        QCOMPARE(QString::fromStdString(ReplayFile::format(game)), untimed);
        for (const Direction direction : allDirections)
            game.play(direction, 500);
        QVERIFY(!game.timeline().isKnown() && game.timeline().splits().empty());
    }

    void anExportEndsAtTheUndoCursor()
    {
        Journal game = timedGame({}, 1, 20);
        game.undo(1);
        QCOMPARE(text(opened(ReplayFile::format(game).c_str()).game().board()),
                 text(game.game().board()));
    }

    void aGameThatTheFormatCannotHoldIsRefused()
    {
        const auto refusalToWrite = [](const GameSetup& setup) {
            return refusalOf([&] { ReplayFile::format(Journal({setup})); });
        };
        for (const char* rules : {"dice", "double", "chain"})
            QVERIFY(refusalToWrite(GameSetup::dealt({Shape::square(4), preset(rules)}, 1))
                        .contains("only classic"));
        for (const char* row : {"2,0,0,0", "2,8,0,0", "2,2,2,0"})
            QVERIFY(
                refusalToWrite(gameFrom(text(topRow(row))).setup()).contains("chosen position"));
    }

    void anOldReplayIsTheSameHoweverItWasSaved()
    {
        const auto bodyOf = [](Seed seed) {
            return oldVerseReplayOf(timedGame({}, seed, 120).game()).mid(10);
        };
        // The two characters that editors and encodings treat specially.
        Seed seed = 1;
        while (!bodyOf(seed).contains(' ') || !bodyOf(seed).contains(u'ƒ'))
            QVERIFY(++seed < 1000);
        const Journal game = timedGame({}, seed, 120);
        const QString body = bodyOf(seed);
        const QByteArray windows1252 =
            QString("replay_" + body).replace(u'ƒ', QChar(0x83)).toLatin1();
        for (const QByteArray& bytes :
             {("replay" + body).toUtf8(), ("\n replay:" + body + "\r\n").toUtf8(), windows1252,
              QString("replay_" + body).insert(70, "\r\n").toUtf8(),
              ("replay_" + body + "   \n").toUtf8(),
              QString("replay_" + body).replace(' ', QChar::Nbsp).toUtf8(),
              ("replay_" + body).normalized(QString::NormalizationForm_D).toUtf8()})
            QVERIFY2(isSamePlay(opened(bytes), game), bytes);
        const FileContents fenced = GameFile::parseText("```text\nreplay_" + body + "\n```\n");
        QVERIFY(isSamePlay(std::get<Journal>(fenced), game));
    }

    void aSpaceAtTheEndOfAnOldReplayIsAMoveIfItCanBe()
    {
        // A 2 in each of the last two cells; then Up, and a 2 at the top left.
        QCOMPARE(text(opened("replay_+/ ").game().board()), "2,0,2,2/0,0,0,0/0,0,0,0/0,0,0,0");
    }

    void rpl1HasUndosBoardsAndExtensions()
    {
        const Journal undone =
            opened(sealedRpl1(rpl1Opening() + QByteArray::fromHex("80 07 83 64 02 abcd 83 02 04") +
                              "pow2" + QByteArray::fromHex("07 09 0a 01 81 01 ffffffff0f 84")));
        QCOMPARE(text(undone.game().board()), "4,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
        QVERIFY(undone.game().isAssisted());
        QCOMPARE(undone.timeline().playedMs(), 5 + 7 + 9 + 1);

        // 2×4, with a start time of 300 ms, and a board that has a 2048 and a 2.
        const Journal setUp =
            opened(sealedRpl1(QByteArray::fromHex("24 05 00 ac02 82 2b00000000 02 00")));
        QCOMPARE(text(setUp.game().board()), "2,0,0,0/2048,2,0,0");
        QVERIFY(setUp.game().isSetUp());
        QCOMPARE(setUp.header().startedMs, 300);
    }

    void whatCannotBePlayedIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto after = [](const char* hex, const QByteArray& more = {}) {
            return sealedRpl1(rpl1Opening() + QByteArray::fromHex(hex) + more);
        };
        QTest::newRow("v4C") << QByteArray("REPLAY_v4C_abc") << "format REPLAY_v4C,";
        QTest::newRow("Fibonacci") << QByteArray("replay_fib_abc") << "'Fibonacci'";
        QTest::newRow("rules") << after("83 02 03", "fib") << "'fib'";
        QTest::newRow("diagonal") << after("85 04 01 00 00") << "move 2: the move is diagonal";
        QTest::newRow("shape") << sealedRpl1(QByteArray::fromHex("43 00 00")) << "4×3";
        QTest::newRow("old shape") << QByteArray("replay_2x2+/") << "2×2";
        QTest::newRow("old character")
            << QByteArray("replay_+/ 一") << "move 2: the replay has an invalid";
        QTest::newRow("endless accents")
            << ("replay_+/ e" + QString("\u0301\u0323").repeated(500'000)).toUtf8() << "move 2";
        QTest::newRow("undos") << after("81 ffffffffffffff7f 00") << "undoes more moves";
        QTest::newRow("edited") << after("82 01000000000000000000")
                                << "move 2: the board was edited";
        QTest::newRow("endless extension") << after("83 09 ffffffffffffff7f") << "cut short";
        QTest::newRow("no time") << after("00") << "move 2: the replay is cut short";
        QTest::newRow("changed") << after("84").replace(8, 1, "\x01") << "checksum";
        QTest::newRow("cut") << "REPLAY_v1RPL_B64_" + after("84").toBase64().chopped(4)
                             << "checksum";
        QTest::newRow("only the mark") << QByteArray("RPL1") << "checksum";
    }

    void whatCannotBePlayedIsRefusedByName()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const QString refusal = refusalOf([&] { opened(bytes); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }
};

TWENTY48_SUITE(ReplayFormatsTest)
#include "tst_replay_formats.moc"
