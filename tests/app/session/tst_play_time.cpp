#include "tests/support/files.h"
#include "tests/support/manual_clock.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace std::chrono_literals;
using namespace twenty48;
using namespace twenty48::test;

class PlayTimeTest : public QObject {
    Q_OBJECT

    ManualClock m_clock;
    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<OpenSession> m_open;

    Session& session() { return m_open->session; }
    const Timeline& timeline() { return session().journal().timeline(); }

    void restart(bool scansLater = false)
    {
        m_open.reset();
        m_open = std::make_unique<OpenSession>(
            *m_dir, Launch{.scansLater = scansLater, .now = m_clock.source()});
    }

    void play(int moves, std::chrono::milliseconds each)
    {
        for (; moves > 0; --moves) {
            m_clock.skip(each);
            playMoves(session(), 1);
        }
    }

    void playTo(int tile, std::chrono::milliseconds each)
    {
        while (session().game().board().highestTile().value() < tile &&
               !session().game().isOver()) {
            m_clock.skip(each);
            playOn(session(), 1);
        }
    }

private slots:
    void init()
    {
        m_open.reset();
        m_dir = std::make_unique<QTemporaryDir>();
        restart();
        session().startNewGame({.seed = 1});
        m_open->profile.settings().setShowsClock(true);
    }

    void noWayOfLeavingTakesTimeOff_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"new game", "retry", "daily", "open", "restart", "clock off"})
            QTest::newRow(way) << way;
    }

    void noWayOfLeavingTakesTimeOff()
    {
        QFETCH(const QString, way);
        play(3, 1s);
        m_clock.skip(60s);
        const QString name = session().name();
        if (way == "new game")
            session().startNewGame();
        else if (way == "retry")
            session().retry(session().journal(), 1);
        else if (way == "daily")
            session().playDaily(today());
        else if (way == "open")
            session().open(GameFile::read(samplePath("game-v1.t48")));
        else if (way == "restart")
            restart();
        else
            m_open->profile.settings().setShowsClock(false);
        session().resume(name);
        QCOMPARE(session().clockMs(), 62'000);
    }

    void lookingAtAGameChangesNothingButItsNextMoveIsTimed()
    {
        play(3, 1s);
        restart();
        const Snapshot before = snapshotOf(m_dir->filePath("games"));
        m_clock.skip(5s);
        QCOMPARE(session().clockMs(), 2000);
        session().setActive(false);
        restart();
        QCOMPARE(snapshotOf(m_dir->filePath("games")), before);
        play(1, 45s);
        QCOMPARE(session().clockMs(), 47'000);
    }

    void aPauseDoesNotMakeAnOlderCopyWin_data()
    {
        QTest::addColumn<bool>("isConflictCopy");
        QTest::newRow("in its place") << false;
        QTest::newRow("beside it") << true;
    }

    void aPauseDoesNotMakeAnOlderCopyWin()
    {
        QFETCH(const bool, isConflictCopy);
        play(8, 1s);
        const QString path = m_open->path();
        const QByteArray further = playedOn(readFile(path), 92);
        m_clock.skip(100s);
        session().setActive(false);
        replaceFile(isConflictCopy ? conflictPath(path) : path, further);
        restart();
        QCOMPARE(session().game().moveCount(), 100);
        QCOMPARE(session().clockMs(), 107'000);
        QCOMPARE(m_open->archive().games.size(), 1U);
    }

    void timeAwayDoesNotCountUnlessAMoveIsMadeThere()
    {
        play(2, 1s);
        session().setActive(false);
        m_clock.skip(1h);
        session().setActive(true);
        play(1, 1s);
        QCOMPARE(session().clockMs(), 2000);
        session().setActive(false);
        playTo(32, 400ms);
        QCOMPARE(timeline().recordTimes().of(Tile::fromExponent(5)),
                 2000 + 400 * (session().game().moveCount() - 3));
    }

    void aCappedLapEndsTheClaimToBestTimes_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"clock off", "clock off, and a restart", "away"})
            QTest::newRow(way) << way;
    }

    void aCappedLapEndsTheClaimToBestTimes()
    {
        QFETCH(const QString, way);
        playTo(32, 100ms);
        const std::int64_t before = session().clockMs();
        m_open->profile.settings().setShowsClock(way == "away");
        session().setActive(way != "away");
        m_clock.skip(40s);
        if (way.endsWith("restart"))
            restart();
        play(1, 0s);
        QCOMPARE(session().clockMs(), before + 30'000);
        playTo(64, 100ms);
        const RecordTimes best = m_open->library.rescan().records.bestTimes({});
        QCOMPARE(best.splits(), (std::vector<Split>{{Tile::fromExponent(5), before}}));
    }

    void theTimesToBeatSurviveARestart()
    {
        const auto timesToBeat = [this] {
            const GameSummary game = session().summary();
            return m_open->library.records().bestTimes({}, &game);
        };
        // The one to beat holds no record once the last has beaten it.
        playTo(256, 900ms);
        session().startNewGame({.seed = 2});
        playTo(64, 300ms);
        const RecordTimes rival = timeline().recordTimes();
        session().startNewGame({.seed = 3});
        const RecordTimes before = timesToBeat();
        QCOMPARE(before.splits().front(), rival.splits().front());
        playTo(128, 50ms);
        for (const bool scansLater : {true, false, true}) {
            restart(scansLater);
            QCOMPARE(timesToBeat(), before);
        }
    }
};

TWENTY48_SUITE(PlayTimeTest)
#include "tst_play_time.moc"
