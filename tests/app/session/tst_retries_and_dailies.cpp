#include "app/base/calendar.h"
#include "app/messages/wording.h"
#include "app/storage/game_file.h"
#include "core/game/daily_results.h"
#include "core/game/statistics.h"
#include "core/notation/summary_lines.h"
#include "tests/support/files.h"
#include "tests/support/local_time.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

} // namespace

class RetriesAndDailiesTest : public QObject {
    Q_OBJECT

    LocalTime m_noon{QTime(12, 0)};

private slots:
    void aRetryGoesOnFromItsMoveAndLeavesTheOriginalAlone()
    {
        const QTemporaryDir dir;
        std::optional<OpenSession> open(std::in_place, dir, Launch{GameRequest{.seed = 1}});
        playMoves(open->session, 40);
        const Journal original = open->session.journal();
        const QString path = open->path();
        open->session.retry(original, 25);
        open.emplace(dir);

        QCOMPARE(readFile(path).toStdString(), original.text());
        QVERIFY(open->path() != path && open->game().isAssisted() && !open->game().canRedo());
        QCOMPARE(open->game().moveCount(), 25);
        QCOMPARE(open->game().score(), original.game().stateAfter(25).score);
        open->session.play(original.game().moves().at(25).direction);
        QVERIFY(open->game().board() == original.game().stateAfter(26).board);
        QCOMPARE(Statistics::of(open->archive()).totals.moves, 41);
    }

    void aRetryWithNoMoveOfItsOwnIsDropped()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        playMoves(open.session, 40);
        const Journal original = open.session.journal();
        for (const int moves : {0, 10, 40})
            open.session.retry(original, moves);
        QCOMPARE(open.archive().games.size(), 2U);
        QCOMPARE(Statistics::of(open.archive()).totals.games, 1);
    }

    void aRetryClaimsNothingThatItInherited()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        open.session.startNewGame({.seed = 7});
        playOn(open.session, 2000);
        open.session.retry(open.session.journal(), open.game().moveCount());
        QCOMPARE(open.game().status(), Status::Playing);
        playMoves(open.session, 2);
        QCOMPARE(Statistics::of(open.archive()).totals.wins, 1);

        open.session.retry(GameFile::read(samplePath("finished-4x4-utf8.vrs")), 1300);
        playMoves(open.session, 2);
        QVERIFY(open.game().isAssisted());
        QVERIFY(open.session.bests().assisted.score < open.game().score());
    }

    // Frozen: every release deals these.
    void theChallengeOfADateIsPinned()
    {
        QCOMPARE(dateOf(20'812), QDate(2026, 12, 25));
        QCOMPARE(dailySetup(20'812).seed, 2'326'348'974'086'181'196U);
        QCOMPARE(text(dailySetup(20'812).start), "0,0,0,0/0,2,4,0/0,0,0,0/0,0,0,0");
        QCOMPARE(text(dailySetup(20'813).start), "0,0,0,0/0,0,0,0/0,0,0,4/0,2,0,0");
    }

    void theChallengeIsClassicWhateverTheSettingsAndKeepsTheGameInProgress()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        open.profile.settings().setShape(Shape::square(5));
        open.profile.settings().setPreset("chain");
        playMoves(open.session, 5);
        const QString left = open.name();
        playDaily(open.session);
        open.profile.settings().setShape(Shape::square(6));
        QCOMPARE(open.game().setup(), dailySetup(today()));
        QCOMPARE(open.library.journalOf(left).game().moveCount(), 5);
    }

    void theResultIsTheFirstAttemptBeforeAnyAssistance()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        // A look at the board is no attempt.
        playDaily(open.session);
        open.session.startNewGame();
        playDaily(open.session);
        QVERIFY(!open.game().isAssisted());
        playMoves(open.session, 20);
        open.session.startNewGame();
        playDaily(open.session);
        QCOMPARE(open.game().moveCount(), 20);
        QVERIFY(DailyResults(open.archive()).canImprove(today()));

        const Peak result{open.game().score(), open.game().board().highestTile()};
        const QString first = open.name();
        open.session.noteAdvice(open.session.game().board());
        QVERIFY(!DailyResults(open.archive()).canImprove(today()));
        playMoves(open.session, 5000);
        QVERIFY(open.game().isOver() && open.game().score() > result.score);

        open.session.remove(first);
        playDaily(open.session);
        QVERIFY(open.game().isAssisted() && open.game().board() == dailySetup(today()).start);
        playMoves(open.session, 100);
        QCOMPARE(DailyResults(open.archive()).resultOf(today()).value().peak, result);
    }

    void theGoalsOfAWeekArePinned()
    {
        QStringList goals;
        for (Day day = 20'808; day < 20'815; ++day)
            goals << Wording::describe(dailyGoal(day));
        QCOMPARE(dateOf(20'808).dayOfWeek(), Qt::Monday);
        QCOMPARE(
            goals.join("; "),
            "Make the 256 tile; Score 3,200 points; Make the 512 tile; Score 7,800 points; Make "
            "the 1024 tile; Score 15,700 points; Make the 2048 tile");
    }

    void everyGoalIsHarderThanTheDayBefores()
    {
        // Making a tile scores about this much on the way.
        const auto pointsFor = [](Day day) {
            const Peak target = dailyGoal(day).target;
            return std::max<Score>(target.score,
                                   Score{target.tile.value()} * (target.tile.exponent() - 1));
        };
        for (Day day = 20'000; day < 24'000; ++day) {
            if (dateOf(day).dayOfWeek() != Qt::Monday)
                QVERIFY(pointsFor(day - 1) < pointsFor(day));
        }
    }

    void aFinalResultStaysFinalAfterAnUndo_data()
    {
        QTest::addColumn<Status>("ending");
        QTest::newRow("ended at 2048") << Status::Ended;
        QTest::newRow("stuck") << Status::Stuck;
    }

    void aFinalResultStaysFinalAfterAnUndo()
    {
        QFETCH(const Status, ending);
        const QTemporaryDir dir;
        std::optional<OpenSession> open(dir);
        open->profile.settings().setAfterWin(AfterWin::End);
        open->session.playDaily(20'812);
        playOn(open->session, 2000, ending == Status::Ended ? Aim::Survive : Aim::Lose);
        QCOMPARE(open->game().status(), ending);
        const std::optional<DailyResult> result = DailyResults(open->archive()).resultOf(20'812);

        open->profile.settings().setAfterWin(AfterWin::Continue);
        open->session.undo();
        open.emplace(dir);
        QVERIFY(!DailyResults(open->archive()).canImprove(20'812));
        open->session.redo();
        playOn(open->session, 50);
        QCOMPARE(DailyResults(open->archive()).resultOf(20'812), result);
    }

    void aRetrySettlesAnOpenResultBecauseItShowsTheTiles_data()
    {
        QTest::addColumn<bool>("isCurrent");
        QTest::newRow("in progress") << true;
        QTest::newRow("from the history") << false;
    }

    void aRetrySettlesAnOpenResultBecauseItShowsTheTiles()
    {
        QFETCH(const bool, isCurrent);
        const QTemporaryDir dir;
        OpenSession open(dir, {.daily = today()});
        playMoves(open.session, 20);
        const Journal attempt = open.session.journal();
        const QString name = open.name();
        if (!isCurrent)
            open.session.startNewGame();
        open.session.retry(attempt, 20);
        QVERIFY(!DailyResults(open.archive()).canImprove(today()));

        open.session.resume(name);
        playMoves(open.session, 20);
        QCOMPARE(DailyResults(open.archive()).resultOf(today()).value().peak,
                 attempt.game().unassistedPeak());
    }

    void anImportedOrSeededGameIsNoAttempt()
    {
        const QTemporaryDir friendsDir;
        const QTemporaryDir dir;
        OpenSession friends(friendsDir, {.daily = today()});
        playMoves(friends.session, 10);
        OpenSession open(dir, {.file = GameFile::read(friends.path())});
        open.session.startNewGame({.seed = dailySetup(today()).seed});
        playMoves(open.session, 10);
        QVERIFY(DailyResults(friends.archive()).resultOf(today()));
        QVERIFY(!DailyResults(open.archive()).resultOf(today()));
    }

    void aMedalTakesAQuarterAHalfOrAllOfTheGoal()
    {
        // A Sunday, and the Saturday before it.
        const DailyGoal tile = dailyGoal(3);
        const DailyGoal score = dailyGoal(2);
        for (const auto& [exponent, medal] : {std::pair(8, Medal::None),
                                              {9, Medal::Bronze},
                                              {10, Medal::Silver},
                                              {12, Medal::Gold}})
            QCOMPARE(tile.medalOf({0, Tile::fromExponent(exponent)}), medal);
        QCOMPARE(score.medalOf({score.target.score - 4, tileTwo}), Medal::Silver);
        QCOMPARE(score.medalOf({score.target.score / 4, tileTwo}), Medal::Bronze);
        // Whoever makes 512 wins a medal on every day.
        for (Day day = 20'000; day < 20'700; ++day)
            QVERIFY(dailyGoal(day).medalOf({4200, Tile::fromExponent(9)}) > Medal::None);
    }

    void aPastDayThatWasMissedCounts()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {.daily = today() - 30});
        playMoves(open.session, 10);
        QVERIFY(open.session.isOpenDaily() && DailyResults(open.archive()).resultOf(today() - 30));
    }

    void theSavedSamplesStillOpen()
    {
        const GameSummary daily = GameFile::read(samplePath("daily-v1.t48")).summary();
        QVERIFY(daily.day == 20'812 && daily.moves == 6 && !daily.isAssisted());
        const Journal retry = GameFile::read(samplePath("retry-v1.t48"));
        QVERIFY(retry.game().moveCount() == 5 && retry.game().ownMoveCount() == 2);
        const Summaries deleted =
            parseSummaries(readFile(samplePath("deleted-daily-v1.txt")).toStdString());
        QCOMPARE(DailyResults({.games = {}, .deleted = deleted}).resultOf(20'812).value().peak,
                 daily.unassistedPeak);
    }
};

TWENTY48_SUITE(RetriesAndDailiesTest)
#include "tst_retries_and_dailies.moc"
