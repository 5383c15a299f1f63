#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

class SettingsPageTest : public QObject {
    Q_OBJECT

private slots:
    void beforeTheFirstMoveAChoiceAppliesAtOnce()
    {
        const OpenGame open;
        for (const char* name :
             {"menu", "settings", "size:5", "preset:double", "afterWin:continue"})
            open.click(name);
        QVERIFY(!open.shows("startNow"));
        open.click("back");
        QCOMPARE(open.textOf("variant"), "5×5 Double");
        QVERIFY(open.viewCatchesUp());

        const Settings stored(open.dataDir() + "/settings.ini");
        QVERIFY(stored.variant() == (Variant{5, preset("double")}));
        QCOMPARE(stored.afterWin(), AfterWin::Continue);
    }

    void midGameAChoiceWaitsForThePlayer()
    {
        const OpenGame open;
        open.press(Direction::Left);
        open.press(Direction::Right);
        const QString position = text(open.game().board());
        for (const char* name : {"menu", "settings", "size:5", "preset:chain"})
            open.click(name);
        QVERIFY(open.shows("startNow"));
        open.click("back");
        QTRY_COMPARE(open.shownPosition(), position);

        open.choose("settings");
        open.click("startNow");
        QCOMPARE(open.textOf("variant"), "5×5 Chain");
        QVERIFY(open.viewCatchesUp());
    }

    void customRulesReachTheGame()
    {
        const OpenGame open({.windowSize = {360, 640}});
        for (const char* name : {"menu", "settings", "preset:custom", "anySize:7", "spawnCount:2",
                                 "fourPercent:slider", "fourPercent:more", "fourPercent:more",
                                 "fourPercent:less", "merging:chain", "scoring:tiles"})
            open.click(name);
        QVERIFY(open.texts().contains("Chance of a 4: 51%"));
        QVERIFY(open.item("size:7")->property("selected").toBool());
        const CustomRules expected{2, 51, Merging::Chain, Scoring::Tiles};
        QVERIFY(open.game().setup().variant() == (Variant{7, expected.toRules()}));
    }

    void theExampleFollowsTheRules()
    {
        const OpenGame open;
        open.choose("settings");
        QVERIFY(open.texts().join(u' ').contains("one new tile, with a 10% chance"));
        QVERIFY(!open.texts().contains("8"));
        open.click("preset:chain");
        QVERIFY(open.texts().join(u' ').contains("always a 2"));
        QVERIFY(open.texts().contains("8"));
    }

    void theKeyboardReachesTheLastOption()
    {
        OpenGame open({.windowSize = {360, 480}});
        open.key(Qt::Key_Comma, Qt::ControlModifier);
        open.settle();
        for (int count = 0; count < 40 && !open.item("language:zh")->hasActiveFocus(); ++count)
            open.key(Qt::Key_Tab);
        QVERIFY(QRectF(0, 0, 360, 480).contains(OpenGame::rectOf(open.item("language:zh"))));
        open.key(Qt::Key_Space);
        QCOMPARE(open.settings().language(), "zh");
    }
};

TWENTY48_SUITE(SettingsPageTest)
#include "tst_settings_page.moc"
