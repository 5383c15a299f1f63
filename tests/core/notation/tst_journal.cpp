#include "core/notation/journal.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;
using Code = JournalError::Code;

namespace {

Journal randomJournal(Random& random, const Variant& variant, int steps)
{
    Journal journal(
        {.setup = GameSetup::dealt(variant, random.next()), .id = random.next(), .startedMs = 1});
    for (int step = 0; step < steps; ++step) {
        const int choice = random.below(11);
        const auto elapsedMs = static_cast<std::uint32_t>(random.below(2000));
        if (choice == 8)
            journal.undo(elapsedMs);
        else if (choice == 9)
            journal.redo(elapsedMs);
        else if (choice == 10)
            step % 2 == 0 ? journal.noteHint(elapsedMs) : journal.noteAutoplay(elapsedMs);
        else
            journal.play(static_cast<Direction>(choice % 4), elapsedMs);
    }
    return journal;
}

std::string sample()
{
    return readFile(samplePath("game-v1.t48")).toStdString();
}

/// A game from 2,2,0/0,0,0/0,0,0 with these lines after its header, and sound checksums.
std::string withLines(const QStringList& lines)
{
    const JournalHeader header{.setup = {.rules = preset("classic"), .start = topRow("2,2,0")}};
    std::string text;
    LineChecksum checksum;
    checksum.appendLine("twenty48-game 1", text);
    checksum.appendLine(formatHeader(header), text);
    for (const QString& line : lines)
        checksum.appendLine(line.toStdString(), text);
    return text;
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    // Saved by a release: it must open like this for ever.
    void readsTheFirstFormat()
    {
        const JournalReading reading = Journal::read(sample());
        QVERIFY(!reading.error);
        const Game& game = reading.journal.value().game();
        QCOMPARE(text(game.board()), "2048,4,2,0/2,128,2,2/4,256,8,16/16,4,32,64");
        QCOMPARE(game.score(), 2056);
        QCOMPARE(game.moveCount(), 4);
        QVERIFY(game.canRedo() && game.isAssisted() && game.hasWon());
        QCOMPARE(game.status(), Status::Playing);
        QVERIFY(game.setup().rules == preset("double"));
        QCOMPARE(game.setup().seed, Seed{48});
        QVERIFY(reading.journal->text() == sample());
    }

    void readsACoachedGameOfTheFirstFormat()
    {
        const std::string coached = readFile(samplePath("coached-game-v1.t48")).toStdString();
        const JournalReading reading = Journal::read(coached);
        QVERIFY(!reading.error);
        const Game& game = reading.journal.value().game();
        QCOMPARE(text(game.board()), "0,2,16/0,0,8/0,2,4");
        QCOMPARE(game.unassistedPeak().score, 20);
        QCOMPARE(game.assistedPeak().score, 68);
        QVERIFY(reading.journal->text() == coached);
    }

    void usesTheStandardCrc24()
    {
        std::string line;
        LineChecksum().appendLine("123456789", line);
        QVERIFY(line == "123456789 21cf02\n");
    }

    void readsWhatItWrites()
    {
        Random random(7, 0);
        for (int round = 0; round < 120; ++round) {
            const CustomRules custom{1 + random.below(2), random.below(101),
                                     static_cast<Merging>(random.below(2)),
                                     static_cast<Scoring>(random.below(2))};
            const Rules rules = round % 5 == 4 ? custom.toRules() : presets.at(round % 5).rules;
            const Journal written =
                randomJournal(random, {Shape::square(3 + round % 6), rules}, 150);
            const JournalReading reading = Journal::read(written.text());
            QVERIFY(!reading.error);
            QVERIFY(reading.journal.value().summary() == written.summary());
            QVERIFY(reading.journal->game().moves() == written.game().moves());
            QVERIFY(reading.journal->text() == written.text());
        }
    }

    void cutAtAnyByteItOpensAsFarAsItGoes()
    {
        const std::string whole = sample();
        const std::size_t headerEnd = whole.find('\n', whole.find('\n') + 1);
        for (std::size_t length = 0; length <= whole.size(); ++length) {
            const JournalReading reading = Journal::read(whole.substr(0, length));
            QCOMPARE(reading.journal.has_value(), length >= headerEnd);
            QCOMPARE(reading.error.has_value(), length < headerEnd);
            if (reading.journal)
                QVERIFY(reading.journal->text() == whole.substr(0, whole.rfind('\n', length) + 1));
        }
    }

    void noChangedByteOpensAGameThatWasNotPlayed()
    {
        const std::string whole = sample();
        const std::size_t lastLine = whole.rfind('\n', whole.size() - 2) + 1;
        for (std::size_t place = 0; place < whole.size(); ++place) {
            for (int byte = 0; byte < 256; byte += byte >= '\t' && byte <= '@' ? 1 : 11) {
                std::string changed = whole;
                changed[place] = static_cast<char>(byte);
                const JournalReading reading = Journal::read(changed);
                QVERIFY(reading.journal || reading.error);
                if (!reading.journal)
                    continue;
                const std::string& kept = reading.journal->text();
                QVERIFY(whole.starts_with(kept));
                QVERIFY(reading.error || kept.size() >= lastLine);
            }
        }
    }

    void aDroppedRepeatedOrSwappedLineShows()
    {
        const QByteArrayList lines = QByteArray::fromStdString(sample()).split('\n');
        for (qsizetype line = 2; line + 2 < lines.size(); ++line) {
            std::array changed{lines, lines, lines};
            changed[0].removeAt(line);
            changed[1].insert(line, lines[line - 1]);
            changed[2].swapItemsAt(line, line + 1);
            for (const QByteArrayList& variant : changed) {
                const JournalError error =
                    Journal::read(variant.join('\n').toStdString()).error.value();
                QCOMPARE(error.code, Code::Damaged);
                QCOMPARE(error.line, line + 1);
            }
        }
    }

    void refusesWhatTheRulesDoNotAllow_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("blocked") << "U 2@8 0";
        QTest::newRow("taken cell") << "L 2@0 0";
        QTest::newRow("off the board") << "L 2@9 0";
        QTest::newRow("no spawn") << "L 0";
        QTest::newRow("two spawns") << "L 2@4 2@5 0";
        QTest::newRow("nothing to undo") << "undo 0";
        QTest::newRow("no win") << "continue 0";
    }

    void refusesWhatTheRulesDoNotAllow()
    {
        QFETCH(const QString, line);
        const JournalReading reading = Journal::read(withLines({"R 4@4 10", "undo 5", line}));
        QCOMPARE(reading.error.value().code, Code::IllegalMove);
        QCOMPARE(reading.error->line, 5);
        QVERIFY(reading.journal.value().game().canRedo());
    }

    void optionalKeysOfALaterReleaseAreKept()
    {
        JournalHeader header{.setup = {.rules = preset("classic"), .start = topRow("2,2,0")}};
        header.unknownFields = "goal=512 mood=calm";
        std::string later;
        LineChecksum checksum;
        for (const std::string& line :
             {std::string("twenty48-game 1"), formatHeader(header), std::string("L 2@8 10 split=4"),
              std::string("undo 5 by=pen a=b")})
            checksum.appendLine(line, later);
        JournalReading reading = Journal::read(later);
        QVERIFY(!reading.error);
        Journal& journal = reading.journal.value();
        QVERIFY(journal.redo(0) && journal.text().starts_with(later));
        QCOMPARE(journal.summary().playedMs, 15);
        QCOMPARE(Journal::read(Journal::read(later).journal.value().ownedBy(false).text())
                     .journal.value()
                     .header()
                     .unknownFields,
                 header.unknownFields);
    }

    void aSoundHeaderWithAnUnknownValueIsNewerAndNotBroken()
    {
        std::string header = formatHeader({.setup = {.rules = {}, .start = topRow("2,2,0")}});
        header.replace(header.find("normal"), 6, "drill");
        std::string later;
        LineChecksum checksum;
        checksum.appendLine("twenty48-game 1", later);
        checksum.appendLine(header, later);
        QCOMPARE(Journal::read(later).error.value().code, Code::NewerFormat);
    }

    void tellsANewerFormatFromDamage()
    {
        for (const std::string& newer :
             {std::string("twenty48-game 2 anything"), withLines({"teleport 3"})}) {
            const JournalReading reading = Journal::read(newer);
            QVERIFY(!reading.journal);
            QCOMPARE(reading.error.value().code, Code::NewerFormat);
        }
        QCOMPARE(Journal::read("Dear diary").error.value().code, Code::NotAGame);
        QCOMPARE(Journal::read("twenty48-game 1 000000\n").error.value().code, Code::BrokenHeader);
    }
};

TWENTY48_SUITE(JournalTest)
#include "tst_journal.moc"
