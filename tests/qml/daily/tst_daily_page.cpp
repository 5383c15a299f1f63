#include "app/base/calendar.h"
#include "tests/support/local_time.h"
#include "tests/support/suite.h"
#include "tests/support/window/hands.h"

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

void openChallenge(const Hands& hands)
{
    hands.use("menu");
    hands.use("daily");
}

void makeMoves(const Hands& hands, int rounds)
{
    for (; rounds > 0; --rounds) {
        for (const Direction direction : allDirections)
            hands.move(direction);
    }
}

} // namespace

class DailyPageTest : public QObject {
    Q_OBJECT

private slots:
    void theChallengeIsPlayedSharedAndRetried_data() { Hands::addRows(); }

    void theChallengeIsPlayedSharedAndRetried()
    {
        const LocalTime noon(QTime(12, 0));
        OpenGame open({.size = 5});
        const Hands hands(open);
        makeMoves(hands, 1);
        const QString before = text(open.game().board());
        openChallenge(hands);
        QVERIFY(showsChallenge(open) && open.item("playDaily")->hasActiveFocus());
        hands.use("playDaily");
        QCOMPARE(open.game().setup(), dailySetup(today()));
        QVERIFY(open.textOf("variant").startsWith("Daily, "));
        makeMoves(hands, 2);

        const QString underWay = text(open.game().board());
        openChallenge(hands);
        hands.use("goBack");
        QCOMPARE(text(open.game().board()), before);
        openChallenge(hands);
        hands.use("playDaily");
        QCOMPARE(text(open.game().board()), underWay);

        playMoves(open.session(), 5000);
        const Score score = open.game().score();
        const int tile = open.game().board().highestTile().value();
        hands.use("dailyResult");
        hands.use("copyResult");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 QString("Twenty48 daily challenge, %1\nScore %2, best tile %3")
                     .arg(QDate::currentDate().toString(Qt::ISODate))
                     .arg(score)
                     .arg(tile));

        hands.use("playDaily");
        QVERIFY(open.textOf("variant").endsWith("Assisted"));
        makeMoves(hands, 1);
        openChallenge(hands);
        QVERIFY(showsChallenge(open));
        QCOMPARE(open.spoken("dailyScore"), QString("Score: %1").arg(score));
        QCOMPARE(open.spoken("streak"), "Current: 1");
    }

    void aGameKeepsItsDayAcrossMidnight_data() { Hands::addRows(); }

    void aGameKeepsItsDayAcrossMidnight()
    {
#ifdef Q_OS_WIN
        QSKIP("Qt does not follow TZ on Windows.");
#endif
        LocalTime zone(QTime(23, 30));
        const Day first = today();
        OpenGame open;
        const Hands hands(open);
        openChallenge(hands);
        hands.use("playDaily");
        makeMoves(hands, 2);

        // Midnight comes while the page is open.
        zone.skip(QTime::currentTime().secsTo(QTime(23, 59, 57)));
        openChallenge(hands);
        QTRY_COMPARE(today(), first + 1);
        QTRY_VERIFY(open.shows("playDaily") && open.textOf("playDaily") == "Start");
        QVERIFY(open.textOf("date").contains(QLocale().toString(dateOf(first + 1), "d MMMM")));
        QCOMPARE(open.spoken("streak"), "Current: 1");

        hands.goBack();
        makeMoves(hands, 3);
        QCOMPARE(open.session().summary().day, first);
        const QString yesterday = QString("score %1,").arg(open.game().score());
        openChallenge(hands);
        hands.use("playDaily");
        QCOMPARE(open.game().setup(), dailySetup(first + 1));
        makeMoves(hands, 1);

        openChallenge(hands);
        hands.use("copyResult");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("\n2 days in a row"));
        QVERIFY(QAccessible::queryAccessibleInterface(open.items("day").at(5))
                    ->text(QAccessible::Name)
                    .contains(yesterday));
    }
};

TWENTY48_SUITE(DailyPageTest)
#include "tst_daily_page.moc"
