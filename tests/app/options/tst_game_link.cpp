#include "app/options/command_line.h"
#include "app/options/game_link.h"
#include "app/options/game_options.h"
#include "app/session/session.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr Day someDay = 20'000;

GameSetup openedBy(const QString& query)
{
    const QTemporaryDir dir;
    CommandLine commandLine("twenty48", QStringList{"--data-dir", dir.path()} + linkOptions(query));
    GameOptions::addTo(commandLine);
    std::ignore = commandLine.parse();
    Library library(commandLine.profile());
    return Session(library, GameOptions::read(commandLine)).game().setup();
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
                QVERIFY(openedBy(linkQuery(setup, someDay)) == setup);
                setup.start[random.bounded(size * size)] = Tile::fromExponent(9);
                setup.origin = Origin::SetUp;
                QVERIFY(openedBy(linkQuery(setup, someDay)) == setup);
            }
        }
    }

    void onlyTodaysChallengeIsLinkedAsTheDaily()
    {
        const GameSetup daily = dailySetup(someDay);
        QCOMPARE(linkQuery(daily, someDay), "?daily");
        const GameSetup later = openedBy(linkQuery(daily, someDay + 1));
        QVERIFY(later.seed == daily.seed && later.start == daily.start);
    }

    void customRulesHaveNoLink()
    {
        GameSetup setup = GameSetup::dealt({}, 1);
        setup.rules.fourChance = {3, 100};
        QCOMPARE(linkQuery(setup, someDay), "");
    }

    void otherParametersAreIgnored()
    {
        QCOMPARE(linkOptions("?utm_source=x&data-dir=/tmp&help&daily=1&lang=zh-CN"),
                 (QStringList{"--lang=zh-CN", "--daily"}));
        QCOMPARE(linkOptions("position=2%2C0+0%2F0&seed=--help"),
                 (QStringList{"--seed=--help", "--position=2,0 0/0"}));
    }
};

TWENTY48_SUITE(GameLinkTest)
#include "tst_game_link.moc"
