// Tiles belong to the seed: no way of rehearsing a game leads to an unassisted record, or changes a
// final daily result.

#include "tests/support/files.h"
#include "tests/support/local_time.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

Score dailyScore(OpenSession& open)
{
    return open.library.rescan().dailies.resultOf(today()).value().peak.score;
}

} // namespace

class SeenTilesTest : public QObject {
    Q_OBJECT

    LocalTime m_noon{QTime(12, 0)};

private slots:
    void aRetryThatGoesFurtherMakesTheOriginalAssistedFromThere_data()
    {
        QTest::addColumn<bool>("deletesIt");
        QTest::addColumn<bool>("restarts");
        QTest::newRow("at once") << false << false;
        QTest::newRow("deleted") << true << false;
        QTest::newRow("before the next launch has scanned") << true << true;
    }

    void aRetryThatGoesFurtherMakesTheOriginalAssistedFromThere()
    {
        QFETCH(const bool, deletesIt);
        QFETCH(const bool, restarts);
        const QTemporaryDir dir;
        auto open = std::make_unique<OpenSession>(dir, Launch{GameRequest{.seed = 1}});
        playOn(open->session, 20);
        const QString original = open->name();
        const Peak before = open->game().unassistedPeak();
        open->session.retry(open->session.journal(), 20);
        playOn(open->session, 100);
        if (deletesIt)
            open->session.remove(open->name());
        open->session.resume(original);
        if (restarts) {
            open.reset();
            open = std::make_unique<OpenSession>(dir, Launch{.scansLater = true});
        }
        QVERIFY(!open->game().isAssisted());
        playOn(open->session, 100);
        QVERIFY(open->game().isAssisted());
        QCOMPARE(open->session.bests().unassisted, before);
        QCOMPARE(open->session.playerBest().score, open->game().score());
    }

    void aHintOnACopyOfItsBoardMarksTheOriginal()
    {
        for (const bool isRetry : {true, false}) {
            const QTemporaryDir dir;
            OpenSession open(dir, {GameRequest{.seed = 1}});
            playOn(open.session, 20);
            const QString original = open.name();
            if (isRetry)
                open.session.retry(open.session.journal(), 20);
            else
                open.session.startNewGame({.position = open.game().board()});
            open.session.noteAdvice(open.session.game().board());
            open.session.resume(original);
            playOn(open.session, 1);
            QVERIFY(open.game().isAssisted());
        }
    }

    void whatShowsNothingNewCostsNothing()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        playOn(open.session, 20);
        const QString original = open.name();
        open.session.retry(open.session.journal(), 10);
        playMoves(open.session, 10);
        open.profile.settings().setShape(Shape::square(5));
        open.session.startNewGame({.seed = 1});
        playMoves(open.session, 40);
        QVERIFY(!open.game().isAssisted());
        open.session.resume(original);
        open.session.undo();
        playOn(open.session, 10);
        QVERIFY(!open.game().isAssisted());
    }

    void aSeedCountsOnlyTheFirstTime()
    {
        const QTemporaryDir dir;
        for (const bool isAssisted : {false, true}) {
            const Outcome outcome = runOn(dir, {"play", "--seed", "7"}, "asdw");
            QCOMPARE(outcome.err.contains("has shown these tiles"), isAssisted);
            QCOMPARE(runForJson(dir.path(), {"show"})["assisted"], isAssisted);
        }
    }

    void aRehearsedDailyIsAssisted_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"seed", "position", "another's export"})
            QTest::newRow(way) << way;
    }

    void aRehearsedDailyIsAssisted()
    {
        QFETCH(const QString, way);
        const QTemporaryDir dir;
        const QTemporaryDir elsewhere;
        QStringList rehearsal{"play", "--seed", QString::number(dailySetup(today()).seed)};
        if (way == "position")
            rehearsal << "--position" << text(dailySetup(today()).start);
        if (way == "another's export")
            rehearsal = {"play", OpenSession(elsewhere, {.daily = today()}).path()};
        QCOMPARE(runOn(dir, rehearsal, "asdwasdw").exitCode, 0);
        runOn(dir, {"play", "--daily"}, "asdwasdwasdw");
        QCOMPARE(runForJson(dir.path(), {"show"})["assisted"], true);
        OpenSession open(dir);
        QCOMPARE(dailyScore(open), 0);
    }

    void aHintInTheTerminalMarksTheGameThatStandsThere_data()
    {
        QTest::addColumn<bool>("staysOpen");
        QTest::addColumn<bool>("givesPosition");
        QTest::addColumn<bool>("isLeft");
        QTest::newRow("its position") << false << true << false;
        QTest::newRow("while it is open") << true << false << false;
        QTest::newRow("its position, while it is open") << true << true << false;
        QTest::newRow("its position, after leaving it") << false << true << true;
    }

    void aHintInTheTerminalMarksTheGameThatStandsThere()
    {
        QFETCH(const bool, staysOpen);
        QFETCH(const bool, givesPosition);
        QFETCH(const bool, isLeft);
        const QTemporaryDir dir;
        auto open = std::make_unique<OpenSession>(dir, Launch{.daily = today()});
        playMoves(open->session, 10);
        const Score score = open->game().score();
        QStringList hint{"hint", "--level", "instant"};
        if (givesPosition)
            hint << text(open->game().board());
        if (isLeft)
            open->session.startNewGame();
        if (!staysOpen)
            open.reset();
        QCOMPARE(runOn(dir, hint).exitCode, 0);
        QCOMPARE(runForJson(dir.path(), {"show"})["assisted"], !isLeft);
        if (!staysOpen)
            open = std::make_unique<OpenSession>(dir, Launch{.daily = today()});
        playMoves(open->session, 20);
        QVERIFY(open->game().isAssisted());
        QCOMPARE(dailyScore(*open), score);
    }

    void aResultFromAnotherDeviceStands_data()
    {
        QTest::addColumn<int>("movesHere");
        QTest::newRow("only looked at") << 0;
        QTest::newRow("begun") << 8;
        QTest::newRow("further") << 150;
    }

    void aResultFromAnotherDeviceStands()
    {
        QFETCH(const int, movesHere);
        const QTemporaryDir hereDir;
        const QTemporaryDir thereDir;
        OpenSession here(hereDir, {.daily = today()});
        playOn(here.session, movesHere);
        OpenSession there(thereDir, {.daily = today()});
        playOn(there.session, 2000, Aim::Lose);
        there.backUp(thereDir.filePath("all"));
        here.import({thereDir.filePath("all")});
        playOn(here.session, 300);
        QVERIFY(here.game().isAssisted() && here.game().score() > there.game().score());
        QCOMPARE(dailyScore(here), there.game().score());
    }

    void deletingAnUnfinishedDailyMakesItsResultFinal()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {.daily = today()});
        playOn(open.session, 20);
        const Journal exported = open.session.journal();
        QVERIFY(open.library.isOpenDaily(open.session.summary()));
        open.session.remove(open.name());
        open.session.open(exported);
        QVERIFY(!open.library.isOpenDaily(open.session.summary()));
        playOn(open.session, 20);
        QCOMPARE(dailyScore(open), exported.game().score());
    }
};

TWENTY48_SUITE(SeenTilesTest)
#include "tst_seen_tiles.moc"
