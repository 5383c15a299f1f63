#include "app/base/calendar.h"
#include "app/messages/wording.h"
#include "tests/support/local_time.h"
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
    return QTest::qWaitFor([&open] { return open.shows("playDaily"); });
}

void openChallenge(const InputDriver& input)
{
    input.use("menu");
    input.use("daily");
}

void makeMoves(const InputDriver& input, int rounds)
{
    for (; rounds > 0; --rounds) {
        for (const Direction direction : allDirections)
            input.move(direction);
    }
}

} // namespace

class DailyPageTest : public QObject {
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
        openChallenge(input);
        QVERIFY(showsChallenge(open) && open.item("playDaily")->hasActiveFocus());
        input.use("playDaily");
        QCOMPARE(open.game().setup(), dailySetup(today()));
        QVERIFY(open.textOf("variant").startsWith("Daily, "));
        makeMoves(input, 2);

        const QString underWay = text(open.game().board());
        openChallenge(input);
        input.use("goBack");
        QCOMPARE(text(open.game().board()), before);
        openChallenge(input);
        input.use("playDaily");
        QCOMPARE(text(open.game().board()), underWay);

        playMoves(open.session(), 5000);
        const Score score = open.game().score();
        const int tile = open.game().board().highestTile().value();
        input.use("dailyResult");
        input.use("shareResult");
        input.use("copyText");
        const QStringList lines = QGuiApplication::clipboard()->text().split(u'\n');
        QCOMPARE(lines.at(0),
                 "Twenty48 · Daily challenge, " + QDate::currentDate().toString(Qt::ISODate));
        QCOMPARE(lines.at(1), QString("Score %1, best tile %2").arg(score).arg(tile));
        QVERIFY(lines.at(2).endsWith(Wording::describe(dailyGoal(today()))));
        QCOMPARE(lines.size(), 7);
        input.goBack();

        input.use("playDaily");
        QVERIFY(open.textOf("variant").endsWith("Assisted"));
        makeMoves(input, 1);
        openChallenge(input);
        QVERIFY(showsChallenge(open));
        QCOMPARE(open.spoken("dailyScore"), QString("Your result: %1").arg(score));
        QCOMPARE(open.spoken("streak"), "Days in a row: 1");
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
        openChallenge(input);
        input.use("playDaily");
        makeMoves(input, 2);

        // Midnight comes while the page is open.
        zone.skip(QTime::currentTime().secsTo(QTime(23, 59, 57)));
        openChallenge(input);
        QTRY_COMPARE(today(), first + 1);
        QTRY_VERIFY(open.shows("playDaily") && open.textOf("playDaily") == "Start");
        QVERIFY(open.textOf("date").contains(QLocale().toString(dateOf(first + 1), "d MMMM")));
        QCOMPARE(open.spoken("streak"), "Days in a row: 1");

        input.goBack();
        makeMoves(input, 3);
        QCOMPARE(open.session().summary().day, first);
        const QString yesterday = QString("score %1,").arg(open.game().score());
        openChallenge(input);
        input.use("playDaily");
        QCOMPARE(open.game().setup(), dailySetup(first + 1));
        makeMoves(input, 1);

        openChallenge(input);
        input.use("shareResult");
        input.use("copyText");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\n2-day streak\n"));
        input.goBack();
        QVERIFY(QAccessible::queryAccessibleInterface(open.items("day").at(5))
                    ->text(QAccessible::Name)
                    .contains(yesterday));
    }
};

TWENTY48_SUITE(DailyPageTest)
#include "tst_daily_page.moc"
