#include "core/game/move_line.h"
#include "core/game/statistics.h"
#include "core/notation/checksum.h"
#include "core/notation/summary_lines.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace twenty48;
using namespace twenty48::test;

namespace {

GameSummary game(const char* name, Score score, int exponent, int size = 4)
{
    GameSummary summary;
    summary.name = name;
    summary.board = Board(Shape::square(size));
    summary.moves = 10;
    summary.unassistedPeak = {score, Tile::fromExponent(exponent)};
    return summary;
}

Summaries randomGames(int count)
{
    Random random(8, 0);
    Summaries games;
    for (int index = 0; index < count; ++index) {
        GameSummary summary = game("", random.below(5000), 1 + random.below(12));
        summary.name = "50% 局 " + std::to_string(index);
        summary.startedMs = random.below(1'000'000);
        summary.board = randomBoard(random, 4 + random.below(2));
        summary.rules = presets.at(static_cast<std::size_t>(random.below(4))).rules;
        summary.isImported = random.below(10) == 0;
        if (random.below(3) == 0)
            summary.assistedPeak = {random.below(9000), Tile::fromExponent(1 + random.below(14))};
        if (summary.isAssisted() && index % 2 == 0)
            summary.assistedPlayerPeak = index % 4 == 0 ? summary.peak() : Peak();
        games.emplace_back(summary);
    }
    return games;
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSizeHasItsOwnRecords()
    {
        Records records;
        records.add(game("a", 1000, 7));
        records.add(game("b", 90'000, 13, 5));
        QVERIFY(records.bests({Shape::square(4), Rules()}).unassisted ==
                (Peak{1000, Tile::fromExponent(7)}));
        QCOMPARE(records.bests({Shape::square(5), Rules()}).unassisted.score, 90'000);
        QVERIFY(records.bests({Shape::square(4), preset("dice")}) == Bests());
    }

    void saysWhichRecordFell()
    {
        Records records;
        records.add(game("a", 1000, 7));
        QVERIFY(records.brokenBy(game("b", 1001, 7)) == (BrokenRecords{true, false}));
        QVERIFY(records.brokenBy(game("b", 900, 8)) == (BrokenRecords{false, true}));
        QVERIFY(records.brokenBy(game("b", 1000, 7)) == BrokenRecords());
        QVERIFY(records.brokenBy(game("a", 1000, 7)) == (BrokenRecords{true, true}));

        GameSummary helped = game("c", 10, 3);
        helped.assistedPeak = {50'000, Tile::fromExponent(12)};
        helped.assistedPlayerPeak = helped.assistedPeak;
        QVERIFY(records.brokenBy(helped) == (BrokenRecords{true, true}));
        helped.isImported = true;
        QVERIFY(!records.brokenBy(helped).score);
    }

    void aFewHoldersGiveTheRecordsOfAllGames()
    {
        const Archive archive{.games = randomGames(800), .deleted = {}};
        const Records records = archive.records();
        const Statistics statistics = Statistics::of(archive);
        QCOMPARE(statistics.variants.size(), 8U);
        QVERIFY(records.holders().size() <= 6 * statistics.variants.size());
        for (const VariantStatistics& entry : statistics.variants) {
            QVERIFY(records.bests(entry.variant) == entry.bests);
            QVERIFY(
                std::ranges::is_sorted(entry.unassisted.scores, {}, &Results::Entry::startedMs));
        }
        QCOMPARE(statistics.totals.games,
                 std::ranges::count(archive.games, false, &GameSummary::isImported));
    }

    void aGameCountsOnceEvenIfDeletingItWasInterrupted()
    {
        const GameSummary twice = game("a", 10, 3);
        QCOMPARE(Statistics::of({.games = {twice}, .deleted = {twice, twice}}).totals.games, 1);
    }

    void summariesSurviveTheirText()
    {
        const Summaries games = randomGames(50);
        QVERIFY(parseSummaries(formatSummaries(games)) == games);
    }

    void optionalKeysComeInAnyOrderAndUnknownOnesAreSkipped()
    {
        GameSummary summary = game("a", 10, 3);
        const std::string line = formatSummaries(Summaries{summary});
        std::string later;
        LineChecksum().appendLine(line.substr(0, line.rfind(' ', line.find('\n'))) +
                                      " stars=3 overlap=4,900 day=7 id=12",
                                  later);
        summary.day = 7;
        summary.id = 12;
        summary.copies = CopyNotes{.overlap = Overlap{4, 900}};
        QVERIFY(parseSummaries(later) == Summaries{summary});
        QVERIFY(parseSummaries(formatSummaries(Summaries{summary})) == Summaries{summary});
    }

    void copiesCountEachMoveOnceWhetherOrNotTheyAreDeleted()
    {
        Random random(4, 0);
        for (int round = 0; round < 200; ++round) {
            Archive archive;
            std::set<std::string> moves;
            std::vector<Game> lines{Game(GameSetup::dealt({}, random.next()))};
            for (int copy = 0; copy < 4; ++copy) {
                Game line = lines[static_cast<std::size_t>(random.below(copy + 1))];
                for (int count = random.below(10); count > 0; --count)
                    line.undo();
                for (int count = 4 + random.below(12); count > 0 || line.moves().empty(); --count)
                    line.play(static_cast<Direction>(random.below(4)));
                std::string path;
                for (const Move& move : line.moves())
                    moves.insert(path += static_cast<char>(move.direction));
                GameSummary summary = game("copy", 10, 3);
                summary.id = 1;
                summary.moves = line.ownMoveCount();
                summary.copies = CopyNotes{packLine(line)};
                (random.below(2) ? archive.games : archive.deleted)
                    .emplace_back(parseSummary(formatSummary(summary)).value());
                lines.push_back(line);
            }
            QCOMPARE(Statistics::of(archive).totals.moves, std::ssize(moves));
        }
    }

    void damageCostsOnlyTheLinesThatItTouches()
    {
        const Summaries games = randomGames(4);
        const std::string whole = formatSummaries(games);
        for (std::size_t place = 0; place + 1 < whole.size(); ++place) {
            std::string changed = whole;
            changed[place] ^= 1;
            const Summaries list = parseSummaries(changed);
            QVERIFY(list.size() >= 2);
            for (const SharedSummary& read : list)
                QCOMPARE(std::ranges::count(games, read), 1);
        }
    }

    // Saved by a release: it must open like this for ever.
    void readsTheFirstFormatOfDeletedGames()
    {
        const Summaries list = parseSummaries(readFile(samplePath("deleted-v1.txt")).toStdString());
        const Statistics statistics = Statistics::of({.games = {}, .deleted = list});
        QCOMPARE(statistics.totals.games, 2);
        QCOMPARE(statistics.totals.wins, 1);
        QCOMPARE(statistics.totals.moves, 1500);
        QCOMPARE(statistics.totals.playedMs, 780'000);
        QVERIFY(statistics.variants.at(0).variant ==
                (Variant{Shape::square(4), preset("classic")}));
        QVERIFY(statistics.variants.at(0).bests ==
                (Bests{{12'000, Tile::fromExponent(10)}, {20'500, winningTile}}));
        QVERIFY(statistics.variants.at(1).variant == (Variant{Shape::square(3), preset("chain")}));
    }
};

TWENTY48_SUITE(RecordsTest)
#include "tst_records.moc"
