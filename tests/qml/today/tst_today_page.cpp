#include "app/base/calendar.h"
#include "app/messages/wording.h"
#include "tests/support/local_time.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/input_driver.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>

using namespace twenty48;
using namespace twenty48::test;

namespace {

bool showsChallenge(const OpenGame& open)
{
    return QTest::qWaitFor(
        [&open] { return open.shows("playDaily") && open.item("playDaily")->isEnabled(); });
}

void openChallenge(const OpenGame& open, const InputDriver& input)
{
    input.use("menu");
    input.use("today");
    QVERIFY(showsChallenge(open));
}

void makeMoves(const InputDriver& input, int rounds)
{
    for (; rounds > 0; --rounds) {
        for (const Direction direction : allDirections)
            input.move(direction);
    }
}

} // namespace

class TodayPageTest : public QObject {
    Q_OBJECT

private slots:
    void theChallengeIsPlayedSharedAndRetried_data() { InputDriver::addRows(); }

    void theChallengeIsPlayedSharedAndRetried()
    {
        const LocalTime noon(QTime(12, 0));
        OpenGame open({.size = 5});
        const InputDriver input(open);
        makeMoves(input, 1);
        const QString before = text(open.game().board());
        openChallenge(open, input);
        QVERIFY(!open.shows("newGame"));
        input.use("playDaily");
        QCOMPARE(open.game().setup(), dailySetup(today()));
        QVERIFY(open.textOf("variant").startsWith("Daily, "));
        makeMoves(input, 2);

        const QString underWay = text(open.game().board());
        openChallenge(open, input);
        input.use("goBack");
        QCOMPARE(text(open.game().board()), before);
        openChallenge(open, input);
        input.use("playDaily");
        QCOMPARE(text(open.game().board()), underWay);

        playMoves(open.session(), 5000);
        const Score score = open.game().score();
        const int tile = open.game().board().highestTile().value();
        const QString standing =
            Wording::standing(dailyGoal(today()), open.game().unassistedPeak());
        QCOMPARE(open.textOf("endRemark"), standing);
        input.use("dailyResult");
        QVERIFY(showsChallenge(open));
        input.use("shareResult");
        input.use("copyText");
        const QStringList lines = QGuiApplication::clipboard()->text().split(u'\n');
        QCOMPARE(lines.at(0),
                 "Twenty48 · Daily challenge, " + QDate::currentDate().toString(Qt::ISODate));
        QCOMPARE(lines.at(1),
                 QString("Score %1, best tile %2").arg(Wording::score(score)).arg(tile));
        QCOMPARE(lines.at(2), standing);
        QCOMPARE(lines.size(), 7);
        input.goBack();

        input.use("playDaily");
        QVERIFY(open.textOf("variant").endsWith("Practice"));
        makeMoves(input, 1);
        openChallenge(open, input);
        QVERIFY(showsChallenge(open));
        QVERIFY(open.textOf("dailyRemark").startsWith("Your result: " + Wording::score(score)));
    }

    void aLostChallengeSaysHowFarItCame()
    {
        const DailyGoal goal{{.score = 6500, .tile = {}}};
        const OpenGame open;
        QCOMPARE(Wording::standing(goal, {2344, tileTwo}), "Bronze medal · 2,344 of 6,500 points");
        QCOMPARE(Wording::standing(goal, {900, tileTwo}), "900 of 6,500 points");
    }

    void theMorningAfterALossOpensOnTodayAndAGameInProgressOnItsBoard()
    {
        const QTemporaryDir dir;
        {
            OpenGame evening({.dataDir = dir.path()});
            playMoves(evening.session(), 5000);
        }
        {
            OpenGame morning({.dataDir = dir.path()});
            QVERIFY(showsChallenge(morning));
            QTRY_VERIFY_WITH_TIMEOUT(
                !morning.session().library().learningLog().unsolvedDrills().empty(), 120'000);
            qreal top = 0;
            for (const char* name : {"newGame", "playDaily", "nextMission", "puzzles", "calendar"})
                QVERIFY2(std::exchange(top, OpenGame::rectOf(morning.item(name)).top()) <
                             OpenGame::rectOf(morning.item(name)).top(),
                         name);
            morning.perform("Return");
            QVERIFY(morning.shows("toolbar") && morning.shows("todayLink") &&
                    !morning.game().isOver());
            morning.perform("Left");
            morning.perform("Right");
        }
        const OpenGame noon({.dataDir = dir.path()});
        QVERIFY(noon.shows("toolbar") && !noon.shows("todayPage"));
    }

    void sevenMorningsFillTheCalendarAndAMissedDayCanBeMadeUp()
    {
        OpenGame open({.windowSize = {390, 844}});
        open.settings().setAnimation(Animation::Off);
        const Day monday = 20'458;
        for (const int weekday : {0, 1, 2, 4, 5, 6}) {
            open.session().playDaily(monday + weekday);
            playOn(open.session(), 300);
            playOn(open.session(), 2000, Aim::Lose);
        }
        open.click("dailyResult");
        QVERIFY(showsChallenge(open));
        QCOMPARE(open.textOf("date"), "Challenge · Sunday 11 January");
        QCOMPARE(open.spoken("medal:1"), "Bronze medal, won: Make the 512 tile");
        QCOMPARE(open.spoken("calendar"), "Gold 3, silver 1, bronze 2");
        open.click("day:8");
        QCOMPARE(open.textOf("playDaily"), "Play the challenge");
        open.click("playDaily");
        QVERIFY(open.session().isOpenDaily() && open.game().setup() == dailySetup(monday + 3));
        QVERIFY(open.spoken("goal").startsWith("Bronze medal: Score "));
    }

    void aGameKeepsItsDayAcrossMidnight_data() { InputDriver::addRows(); }

    void aGameKeepsItsDayAcrossMidnight()
    {
#ifdef Q_OS_WIN
        QSKIP("Qt does not follow TZ on Windows.");
#endif
        LocalTime zone(QTime(23, 30));
        const Day first = today();
        OpenGame open;
        const InputDriver input(open);
        openChallenge(open, input);
        input.use("playDaily");
        makeMoves(input, 2);

        // Midnight comes while the page is open.
        zone.skip(QTime::currentTime().secsTo(QTime(23, 59, 57)));
        openChallenge(open, input);
        QTRY_COMPARE(today(), first + 1);
        QTRY_VERIFY(open.shows("playDaily") && open.textOf("playDaily") == "Play the challenge");
        QVERIFY(open.textOf("date").contains(QLocale().toString(dateOf(first + 1), "d MMMM")));

        input.goBack();
        makeMoves(input, 3);
        QCOMPARE(open.session().summary().day, first);
        playMoves(open.session(), 5000);
        input.use("dailyResult");
        QVERIFY(showsChallenge(open));
        QVERIFY(open.textOf("date").contains(QLocale().toString(dateOf(first), "d MMMM")));
        QVERIFY(open.textOf("dailyRemark")
                    .startsWith("Your result: " + Wording::score(open.game().score())));
        input.use("laterDay");
        input.use("playDaily");
        QCOMPARE(open.game().setup(), dailySetup(first + 1));
    }
};

TWENTY48_SUITE(TodayPageTest)
#include "tst_today_page.moc"
