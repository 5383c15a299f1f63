#include "core/game/archive.h"
#include "core/game/records.h"
#include "core/notation/summary_lines.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr Tile tile32 = Tile::fromExponent(5);
constexpr Tile tile64 = Tile::fromExponent(6);

/// Always the same moves, up to a tile.
void playTo(Tile tile, std::uint32_t msAMove, Journal& journal)
{
    while (journal.game().board().highestTile() < tile) {
        QVERIFY(std::ranges::any_of(
            std::array{Direction::Down, Direction::Left, Direction::Right, Direction::Up},
            [&](Direction direction) { return journal.play(direction, msAMove).has_value(); }));
    }
}

GameSummary raceTo(Tile tile, std::uint32_t msAMove, std::uint64_t id, Shape shape = {5, 5})
{
    Journal journal({GameSetup::dealt(Variant{shape}, 1), id});
    playTo(tile, msAMove, journal);
    return journal.summary();
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void eachSplitIsWhenItsTileWasFirstThere()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            const Journal played =
                timedGame(playableShapes.at(seed % playableShapes.size()), seed, 150);
            const Journal read = Journal::read(played.text()).journal.value();
            std::vector<Split> expected;
            Tile highest = played.game().setup().start.highestTile();
            for (int move = 1; move <= played.game().moveCount(); ++move) {
                while (highest < played.game().stateAfter(move).board.highestTile())
                    expected.push_back(
                        {highest = highest.doubled(), played.timeline().timeOf(move)});
            }
            QVERIFY(!expected.empty() && read.timeline().splits() == expected);
        }
    }

    void neitherAnUndoNorAPauseSetsTheClockBack()
    {
        Journal journal({gameFrom(text(topRow("16,16,0,0"))).setup()});
        journal.play(Direction::Left, 100);
        journal.undo(200);
        journal.notePause(400);
        journal.redo(800);
        const Timeline timeline = Journal::read(journal.text()).journal.value().timeline();
        QCOMPARE(timeline.playedMs(), 1500);
        QCOMPARE(timeline.timeOf(1), 1500);
        QVERIFY(timeline.splits() == (std::vector<Split>{{tile32, 100}}));
    }

    void onlyUnassistedPlayAtAHumanPaceSetsATime()
    {
        Journal journal({GameSetup::dealt({Shape::square(5), {}}, 1)});
        playTo(tile32, 100, journal);
        journal.noteHint(0);
        playTo(tile64, 100, journal);
        const RecordTimes& times = journal.timeline().recordTimes();
        QVERIFY(times.of(tile32) && !times.of(tile64));

        const Journal imported = journal.ownedBy(false);
        QVERIFY(Archive{{imported.summary()}}.records().holders().empty());
        QVERIFY(imported.timeline().splits() == journal.timeline().splits());
        const Journal retry = journal.retry(journal.game().moveCount(), 2, 0);
        QVERIFY(retry.timeline().recordTimes() == RecordTimes() &&
                retry.timeline().splits().empty());
        QVERIFY(raceTo(tile64, 1, 1).recordTimes == RecordTimes());
    }

    void theRecordsKeepTheBestTimeToEachTileOfEachVariant()
    {
        const Summaries games{raceTo(tile64, 500, 1), raceTo(tile32, 100, 2),
                              raceTo(tile32, 900, 3), raceTo(tile32, 20, 4, {3, 4})};
        Records records;
        for (const GameSummary& game : parseSummaries(formatSummaries(games)))
            records.add(game);
        const RecordTimes best = records.bestTimes({Shape::square(5), {}});
        QCOMPARE(best.of(tile32), games[1]->playedMs);
        QCOMPARE(best.of(tile64), games[0]->playedMs);
        QCOMPARE(records.bestTimes(Variant{{3, 4}}).of(tile32), games[3]->playedMs);
        QVERIFY(records.bestTimes({Shape::square(4), {}}) == RecordTimes());
    }

    void aSavedOblongGameWithAPauseOpens()
    {
        const JournalReading reading =
            Journal::read(readFile(samplePath("oblong-v1.t48")).toStdString());
        QVERIFY(!reading.error &&
                reading.journal.value().text().find("\npause ") != std::string::npos);
        QVERIFY(reading.journal.value().game().board().shape() == (Shape{3, 4}));
    }
};

TWENTY48_SUITE(TimelineTest)
#include "tst_timeline.moc"
