#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QAccessible>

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
        QVERIFY(stored.variant() == (Variant{Shape::square(5), preset("double")}));
        QCOMPARE(stored.afterWin(), AfterWin::Continue);
    }

    void aScreenReaderIsToldWhatIsChosen()
    {
        const OpenGame open;
        open.choose("settings");
        QAccessible::setActive(true);
        const auto restore = qScopeGuard([] { QAccessible::setActive(false); });
        const auto isChosen = [&](const char* name) {
            const auto state = QAccessible::queryAccessibleInterface(open.item(name))->state();
            return state.checkable && state.checked;
        };
        QVERIFY(isChosen("size:4") && !isChosen("size:5"));
        open.click("size:5");
        QVERIFY(isChosen("size:5") && !isChosen("size:4"));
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
        for (const char* name :
             {"menu", "settings", "preset:custom", "moreSizes", "moreSizes:4", "spawnCount:2",
              "fourPercent:slider", "fourPercent:more", "fourPercent:more", "fourPercent:less",
              "merging:chain", "scoring:tiles"})
            open.click(name);
        QVERIFY(open.texts().contains("Chance of a 4: 51%"));
        QCOMPARE(open.textOf("moreSizes"), "7×7");
        const CustomRules expected{2, 51, Merging::Chain, Scoring::Tiles};
        QVERIFY(open.game().setup().variant() == (Variant{Shape::square(7), expected.toRules()}));
    }

    void theExampleFollowsTheRules()
    {
        const OpenGame open;
        open.choose("settings");
        QVERIFY(open.textOf("ruleSummary").endsWith("One in ten is a 4."));
        QVERIFY(!open.texts().contains("8"));
        open.click("preset:chain");

        QVERIFY(open.texts().contains("8"));
    }

    void sizeRulesAfter2048AndLanguageAreFoundAtOnce()
    {
        OpenGame open;
        open.click("variantButton");
        for (const QString language : {"en", "zh"}) {
            open.settings().setLanguage(language);
            for (const QSize size :
                 {QSize(390, 844), QSize(844, 390), QSize(1280, 800), QSize(480, 700)}) {
                open.resize(size);
                for (const char* name : {"size:4", "size:5", "preset", "afterWin", "language"})
                    QVERIFY2(QRectF({}, size).contains(OpenGame::rectOf(open.item(name))), name);
            }
        }
    }

    void customRulesDoNotOverlapWhenThePageOpensAgain()
    {
        const OpenGame open({.windowSize = {390, 844}});
        for (const char* name : {"variantButton", "preset:custom", "back", "variantButton"})
            open.click(name);
        open.settle();
        qreal bottom = 0;
        for (const char* name : {"preset", "spawnCount", "fourPercent", "merging", "scoring",
                                 "ruleSummary", "afterWin"}) {
            const QRectF rect = OpenGame::rectOf(open.item(name));
            QVERIFY2(rect.top() >= bottom + 16 && rect.height() >= 16, name);
            bottom = rect.bottom();
        }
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
