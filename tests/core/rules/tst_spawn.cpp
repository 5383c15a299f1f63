#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Within four standard deviations, and exact for a chance of 0 or 1.
bool isPlausible(int seen, int trials, double chance)
{
    return std::abs(seen - trials * chance) <= 4 * std::sqrt(trials * chance * (1 - chance));
}

} // namespace

class SpawnTest : public QObject {
    Q_OBJECT

private slots:
    void dealsTheStatedOdds_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("startCount");
        QTest::addColumn<double>("startChance");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("chance");
        QTest::newRow("classic") << preset("classic") << 2 << 0.1 << 1 << 0.1;
        QTest::newRow("dice") << preset("dice") << 2 << 0.0 << 1 << 1.0 / 6;
        QTest::newRow("double") << preset("double") << 2 << 0.0 << 2 << 0.0;
        QTest::newRow("chain") << preset("chain") << 1 << 0.0 << 1 << 0.0;
        QTest::newRow("35%") << CustomRules{2, 35}.toRules() << 2 << 0.35 << 2 << 0.35;
        QTest::newRow("100%") << CustomRules{1, 100}.toRules() << 2 << 1.0 << 1 << 1.0;
    }

    void dealsTheStatedOdds()
    {
        QFETCH(const Rules, rules);
        QFETCH(const int, startCount);
        QFETCH(const double, startChance);
        QFETCH(const int, count);
        QFETCH(const double, chance);
        constexpr int trials = 10'000;
        const Board before = board("2,0,0,4/0,8,0,0/0,0,0,16/32,0,2,0");

        QList<int> perCell(before.cellCount());
        int fours = 0;
        int startFours = 0;
        for (int trial = 1; trial <= trials; ++trial) {
            Board after = before;
            const Spawns spawns = dealSpawns(before, rules, 48, trial);
            spawns.placeOn(after);
            QCOMPARE(after.emptyCount(), before.emptyCount() - count);
            for (const Spawn spawn : spawns) {
                QVERIFY(spawn.tile == tileTwo || spawn.tile == tileFour);
                fours += spawn.tile == tileFour;
                ++perCell[spawn.cell];
            }
            const Board start = dealStart({Shape::square(5), rules}, static_cast<Seed>(trial));
            QCOMPARE(start.emptyCount(), 25 - startCount);
            startFours += static_cast<int>(start.tileSum()) / 2 - startCount;
        }
        QVERIFY(isPlausible(fours, trials * count, chance));
        QVERIFY(isPlausible(startFours, trials * startCount, startChance));
        for (Cell cell = 0; cell < before.cellCount(); ++cell) {
            const double share = before[cell].isEmpty() ? 1.0 * count / before.emptyCount() : 0;
            QVERIFY(isPlausible(perCell[cell], trials, share));
        }
    }

    void doubleDealsOneTileIntoOneFreeCell()
    {
        const Spawns spawns = dealSpawns(board("2,4,2/4,0,4/2,4,2"), preset("double"), 1, 1);
        QCOMPARE(spawns.count(), 1);
        QCOMPARE(spawns.begin()->cell, 4);
    }

    void customRulesThatEqualAPresetAreThatPreset()
    {
        QVERIFY(rulesName(CustomRules().toRules()) == "classic");
        QVERIFY(rulesName(CustomRules{2, 0}.toRules()) == "double");
        QVERIFY(rulesName(CustomRules{1, 17}.toRules()) == "custom");
    }
};

TWENTY48_SUITE(SpawnTest)
#include "tst_spawn.moc"
