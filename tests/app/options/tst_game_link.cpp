#include "app/base/calendar.h"
#include "app/base/command_error.h"
#include "app/options/game_link.h"
#include "app/session/session.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

GameSetup openedBy(const QString& query, const QTemporaryDir& dir = QTemporaryDir())
{
    GameLink link(dir.path(), query);
    Library library(link.profile());
    return Session(library, link.open()).game().setup();
}

QString refusalOf(const QString& query, const QTemporaryDir& dir = QTemporaryDir())
{
    try {
        openedBy(query + "&lang=en", dir);
        return {};
    } catch (const CommandError& error) {
        return error.message();
    }
}

QString linkTo(const GameSetup& setup)
{
    return GameLink::queryFor(Game(setup));
}

} // namespace

class GameLinkTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkDealsTheSameGame()
    {
        QRandomGenerator random(48);
        for (const Preset& preset : presets) {
            for (int size = 3; size <= Board::maxSide; ++size) {
                GameSetup setup =
                    GameSetup::dealt({Shape::square(size), preset.rules}, random.generate64());
                QVERIFY(openedBy(linkTo(setup)) == setup);
                setup.start[random.bounded(size * size)] = Tile::fromExponent(9);
                setup.origin = Origin::SetUp;
                QVERIFY(openedBy(linkTo(setup)) == setup);
            }
        }
    }

    void aDailyLinkNamesItsDay()
    {
        QCOMPARE(linkTo(dailySetup(20'000)), "?daily=2024-10-04");
        for (const Day day : {today() - 40, today() - 1, today(), today() + 1})
            QVERIFY(openedBy(linkTo(dailySetup(day))) == dailySetup(day));
        for (const char* query : {"?daily", "?daily=", "?daily=1"})
            QVERIFY(openedBy(query) == dailySetup(today()));
    }

    void aDayThatIsWrongOrYetToComeIsRefused()
    {
        for (const char* day : {"2027-02-30", "1969-12-31", "yesterday", "31.01.2027"})
            QVERIFY2(refusalOf(QString("?daily=") + day).contains("takes a date"), day);
        QVERIFY(refusalOf(linkTo(dailySetup(today() + 2))).contains("has not begun"));
    }

    void aGameThatNoLinkDealsHasNone()
    {
        GameSetup custom = GameSetup::dealt({}, 1);
        custom.rules.fourChance = {3, 100};
        QCOMPARE(linkTo(custom), "");

        Game game(GameSetup::dealt({}, 1));
        for (const Direction direction : allDirections)
            game.play(direction);
        QCOMPARE(GameLink::queryFor(game), "?seed=1&rules=classic&size=4");

        GameSetup otherSeed = game.setup();
        otherSeed.seed = 2;
        Game replay(otherSeed);
        for (const Move& move : game.moves())
            QVERIFY(replay.replay(move));
        QCOMPARE(GameLink::queryFor(replay), "");
    }

    void whatALinkChoosesIsStillChosenAfterARestart()
    {
        const QTemporaryDir dir;
        openedBy("?size=5&rules=dice&lang=zh-CN", dir);
        {
            Profile restarted(dir.path(), {});
            QCOMPARE(restarted.settings().language(), "zh");
        }
        QVERIFY(!refusalOf("?size=6&daily", dir).isEmpty());
        Profile restarted(dir.path(), {});
        QCOMPARE(restarted.settings().boardSize(), "5");
        QCOMPARE(restarted.settings().preset(), "dice");
    }

    void otherParametersAreIgnored()
    {
        QCOMPARE(openedBy("?utm_source=x&data-dir=/none&help&seed=7").seed, 7U);
        QCOMPARE(openedBy("position=2%2C0+0%2F0,0,0/0,0,4").start, board("2,0,0/0,0,0/0,0,4"));
        QVERIFY(refusalOf("?seed=--help").startsWith("seed takes a whole number"));
    }
};

TWENTY48_SUITE(GameLinkTest)
#include "tst_game_link.moc"
