// A seeded model test. Two data folders play, undo, pause, delete, export, back up, restore and
// sync in a random order, with the clock on and off.

#include "core/notation/copies.h"
#include "tests/support/files.h"
#include "tests/support/folder_sync.h"
#include "tests/support/manual_clock.h"
#include "tests/support/open_session.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace std::chrono_literals;
using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr std::array challengeDays{20'800, 20'801};

void demand(bool holds, const char* reason)
{
    if (!holds)
        throw std::runtime_error(reason);
}

/// How many different moves the journals hold: each is known by its game and the moves before it.
std::int64_t movesIn(const std::vector<Journal>& journals, bool includesOutdated)
{
    std::set<std::string> moves;
    for (const Journal& journal : journals) {
        if (!includesOutdated && std::ranges::any_of(journals, [&journal](const Journal& other) {
                return goesFurther(other, journal);
            }))
            continue;
        const Game& game = journal.game();
        std::string path = std::to_string(journal.header().id) + ':';
        for (int index = 0; index < std::ssize(game.moves()); ++index) {
            path += static_cast<char>(game.moves()[index].direction);
            if (index >= std::ssize(game.moves()) - game.ownMoveCount())
                moves.insert(path);
        }
    }
    return std::ssize(moves);
}

/// All that the statistics and the daily page show.
QString figuresOf(const Scan& scan)
{
    QString text;
    QDebug figures(&text);
    for (const VariantStatistics& entry : scan.statistics.variants) {
        figures << entry.totals.games << entry.totals.moves << entry.totals.playedMs
                << entry.bests.unassisted.score << entry.bests.assisted.score
                << entry.playerBest.score;
        for (const Results::Entry& game : entry.playedOut.scores)
            figures << game.score;
        for (const Split& best : entry.bestTimes.splits())
            figures << best.ms;
    }
    for (const Day day : challengeDays)
        figures << scan.dailies.canImprove(day)
                << scan.dailies.resultOf(day).value_or(DailyResult()).peak.score;
    return text;
}

/// One data folder, the program that has it open, and what its player has been shown.
struct PlayersDevice {
    explicit PlayersDevice(Random random) : ids(random) { launch(); }

    void launch()
    {
        open.emplace(dir,
                     Launch{.now = clock.source(), .randomNumber = [this] { return ids.next(); }});
    }

    Random ids;
    QTemporaryDir dir;
    ManualClock clock;
    std::optional<OpenSession> open;

    Bests bests;
    RecordTimes bestTimes;
    std::map<Day, Score> finalResults;
    /// Those that it has ever shown.
    std::set<std::pair<Day, Score>> allFinalResults;
    std::map<std::uint64_t, std::int64_t> playedMs;
    std::vector<std::pair<Journal, std::int64_t>> clockReadings;
    std::map<Seed, int> movesSeen;

    Session& session() { return open->session; }
};

class TwoDevices {
public:
    explicit TwoDevices(Seed seed)
        : m_random(seed, 0), m_devices{PlayersDevice({seed, 1}), PlayersDevice({seed, 2})}
    {
    }

    void step()
    {
        const int index = m_random.below(2);
        const int kind = m_random.below(20);
        m_log << QString("%1%2").arg("AB"[index]).arg(kind);
        PlayersDevice& device = m_devices.at(index);
        device.clock.skip(m_random.below(8) == 0 ? 40s : m_random.below(3000) * 1ms);
        noteClock(device);
        if (kind < 14)
            play(device, kind);
        else
            exchange(device, m_devices.at(1 - index), kind);
        check(m_devices[0], m_devices[1]);
        check(m_devices[1], m_devices[0]);
    }

    void exchangeEverything()
    {
        m_log << "exchange";
        for (PlayersDevice& device : m_devices)
            device.session().setActive(false);
        for (const int from : {0, 1, 0, 1}) {
            m_devices.at(1 - from).open->import({backUp(m_devices.at(from))});
            check(m_devices.at(1 - from), m_devices.at(from));
        }
        const Scan& scan = m_devices[0].open->library.rescan();
        demand(scan.statistics.totals.moves >= movesIn(m_versions, false), "a move is lost");
        const QString other = figuresOf(m_devices[1].open->library.rescan());
        m_log << figuresOf(scan) << other;
        demand(figuresOf(scan) == other, "the statistics differ");
    }

    QString log() const { return m_log.join(", "); }

private:
    void play(PlayersDevice& device, int kind)
    {
        Session& session = device.session();
        if (kind <= 3) {
            makeMoves(device, kind == 0 ? 300 : 1 + m_random.below(25));
        } else if (kind == 4) {
            for (int count = 1 + m_random.below(3); count > 0; --count)
                session.undo();
        } else if (kind == 5) {
            session.startNewGame({.seed = m_random.below(3) ? m_random.below(3)
                                                            : dailySetup(challengeDays[1]).seed});
        } else if (kind == 6 || kind == 7) {
            session.playDaily(challengeDays.at(kind - 6));
        } else if (kind == 8) {
            session.resume(anyGame(device));
        } else if (kind == 9) {
            session.setActive(m_random.below(2) == 0);
        } else if (kind == 10) {
            device.open->profile.settings().setShowsClock(m_random.below(2) == 0);
        } else if (kind == 11) {
            device.launch();
        } else if (kind == 12) {
            const Journal original = device.open->library.journalOf(anyGame(device));
            session.retry(original, m_random.below(original.game().moveCount() + 1));
        } else if (m_random.below(2) == 0) {
            session.noteAdvice(session.game().board());
        }
    }

    void exchange(PlayersDevice& device, PlayersDevice& other, int kind)
    {
        PlayersDevice& target = m_random.below(4) == 0 ? device : other;
        if (kind == 14) {
            const QString name = anyGame(device);
            const std::uint64_t id = device.open->library.journalOf(name).header().id;
            device.session().remove(name);
            // An older export may bring it back, with the time that it had then.
            for (PlayersDevice& each : m_devices)
                std::erase_if(each.clockReadings, [id](const auto& reading) {
                    return reading.first.header().id == id;
                });
        } else if (kind == 15 || kind == 16) {
            m_exports << m_carried.filePath(QString::number(m_log.size()));
            device.open->library.exportGame(anyGame(device), m_exports.last(), false);
            const Journal journal =
                GameFile::read(kind == 15 ? m_exports.last() : anyOf(m_exports));
            if (target.session().open(journal).isUnclaimed)
                target.open->library.claim(std::array{journal.header().id}, true);
        } else if (kind == 17 || kind == 18) {
            m_backups << backUp(device);
            target.open->import({kind == 17 ? m_backups.last() : anyOf(m_backups)});
        } else {
            m_sync.run();
        }
    }

    void makeMoves(PlayersDevice& device, int count)
    {
        const Game* game = &device.session().game();
        for (; count > 0 && !game->isOver(); --count) {
            if (game->canRedo())
                m_versions.push_back(device.session().journal());
            const int made = game->movesMade();
            device.clock.skip(20ms + m_random.below(500) * 1ms);
            device.session().play(static_cast<Direction>(m_random.below(4)));
            game = &device.session().game();
            demand(game->movesMade() == made || game->isAssisted() ||
                       game->moveCount() > device.movesSeen[game->setup().seed],
                   "a move on tiles that were seen before is unassisted");
        }
        m_versions.push_back(device.session().journal());
    }

    QString backUp(PlayersDevice& device)
    {
        const QString path = m_carried.filePath(QString("all-%1").arg(++m_backupCount));
        demand(device.open->backUp(path).problems.isEmpty(), "a backup is not whole");
        return path;
    }

    static void noteClock(PlayersDevice& device)
    {
        const Session& session = device.session();
        // With the clock off, the last second need not be saved.
        const bool isShown = device.open->profile.settings().showsClock();
        device.clockReadings.emplace_back(session.journal(),
                                          isShown ? session.clockMs()
                                                  : session.journal().timeline().playedMs());
    }

    void check(PlayersDevice& device, const PlayersDevice& other)
    {
        const Scan& scan = device.open->library.rescan();
        const std::vector<Journal> journals = journalsIn(snapshotOf(device.dir.path()));
        for (const Journal& journal : journals) {
            int& seen = device.movesSeen[journal.header().setup.seed];
            if (journal.game().ownMoveCount() > 0)
                seen = std::max(seen, static_cast<int>(journal.game().moves().size()));
        }
        demand(scan.statistics.totals.moves >= movesIn(journals, false), "a move is not counted");
        demand(scan.statistics.totals.moves <= movesIn(m_versions, true), "a move counts twice");
        checkRecords(device, scan);
        checkTimes(device, scan);
        for (const Day day : challengeDays) {
            const Score score = scan.dailies.resultOf(day).value_or(DailyResult()).peak.score;
            const auto known = device.finalResults.find(day);
            // Two devices may each have finished a day before they met. One result must then give
            // way.
            demand(known == device.finalResults.end() ||
                       (!scan.dailies.canImprove(day) &&
                        (known->second == score || other.allFinalResults.contains({day, score}))),
                   "a final daily result has changed");
            if (!scan.dailies.canImprove(day)) {
                const bool isNew = device.allFinalResults.emplace(day, score).second;
                demand(isNew || known->second == score, "a daily result has changed back");
                device.finalResults[day] = score;
            }
        }
    }

    static void checkRecords(PlayersDevice& device, const Scan& scan)
    {
        const Bests bests = scan.records.bests({});
        demand(bests.unassisted.score >= device.bests.unassisted.score &&
                   bests.assisted.score >= device.bests.assisted.score,
               "a record fell");
        device.bests = bests;
        device.bestTimes.improveBy(scan.records.bestTimes({}));
        demand(device.bestTimes == scan.records.bestTimes({}), "a best time fell");
    }

    static void checkTimes(PlayersDevice& device, const Scan& scan)
    {
        scan.archive.forEachPlayed([&device](const GameSummary& game) {
            std::int64_t& playedMs = device.playedMs[game.id.value()];
            demand(game.playedMs >= std::exchange(playedMs, game.playedMs), "a game's time fell");
        });
        const Session& session = device.session();
        for (const auto& [journal, clockMs] : device.clockReadings)
            demand(!extends(session.journal(), journal) || session.clockMs() >= clockMs,
                   "the clock went back");
        // Those now belong to this line of the game, and no longer to any other that parts from it.
        std::erase_if(device.clockReadings, [&session](const auto& reading) {
            return goesFurther(session.journal(), reading.first);
        });
        noteClock(device);
    }

    QString anyOf(const QStringList& list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    QString anyGame(PlayersDevice& device)
    {
        Summaries games = device.open->library.lastScan()->archive.games;
        // They come by the time of day, which no seed repeats.
        std::ranges::sort(games, {}, [](const GameSummary& game) {
            return std::tuple(game.moves, game.playedMs, game.name);
        });
        QStringList names{device.session().name()};
        for (const GameSummary& game : games)
            names << QString::fromStdString(game.name);
        return anyOf(names);
    }

    Random m_random;
    std::array<PlayersDevice, 2> m_devices;
    FolderSync m_sync{m_devices[0].dir, m_devices[1].dir};
    QTemporaryDir m_carried;
    QStringList m_exports;
    QStringList m_backups;
    int m_backupCount = 0;
    /// Each game as it stood after its moves, and before any were replaced.
    std::vector<Journal> m_versions;
    QStringList m_log;
};

} // namespace

class TwoDevicesTest : public QObject {
    Q_OBJECT

private slots:
    void theyKeepOneTrueHistory()
    {
        const Seed seeds = isThorough() ? 1000 : 20;
        for (Seed seed = 1; seed <= seeds; ++seed) {
            TwoDevices devices(seed);
            try {
                for (Seed step = 0; step < 20 + seed % 4 * 15; ++step)
                    devices.step();
                devices.exchangeEverything();
            } catch (const std::runtime_error& error) {
                QTest::qFail(qPrintable(QString("Seed %1: %2, after %3")
                                            .arg(seed)
                                            .arg(error.what(), devices.log().right(600))),
                             __FILE__, __LINE__);
            }
        }
    }
};

TWENTY48_SUITE(TwoDevicesTest)
#include "tst_two_devices_posix.moc"
