#include "tests/support/suite.h"
#include "tests/support/window/scenes.h"

#include <QAccessible>
#include <QGlyphRun>
#include <QRegularExpression>
#include <QTextLayout>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Checks all that can be seen or heard, and that every control has a name.
void verifyAllIsIn(const QString& language, const OpenGame& open)
{
    QStringList words = open.texts() << open.window()->title();
    for (QQuickItem* item : open.items()) {
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(item);
        const QString name = spoken ? spoken->text(QAccessible::Name) : QString();
        QVERIFY2(!name.isEmpty() || !item->activeFocusOnTab(), item->metaObject()->className());
        words << name << (spoken ? spoken->text(QAccessible::Description) : QString());
    }
    // Newer Unicode counts the middle dot as Han.
    const QRegularExpression foreign(language == "zh" ? "[A-Za-z]{2}" : "(?!·)\\p{Han}");
    static const QRegularExpression names(
        "Twenty48|2048Verse|Fibonacci|Alt|English|简体中文|Gabriele "
        "Cirulli|MIT|Qt|GNU|Ctrl|Cmd|Shift|Tab|Esc|WASD|HJKL");
    static const QRegularExpression fileNames(
        R"([\w:.-]*[/\\][\w/\\.-]+|[^\n“']+\.(t48|vrs)|^replays$)");
    for (QString text : std::as_const(words)) {
        text.remove(fileNames).remove(names);
        QVERIFY2(!text.contains(foreign), qPrintable(text));
    }
}

/// The texts that wrap onto a last line with one Chinese character.
QStringList orphans(const OpenGame& open)
{
    static const QRegularExpression loneCharacter(R"(^\p{Han}\p{P}*$)");
    QStringList found;
    for (const QQuickItem* label : open.items()) {
        if (!label->inherits("QQuickText") || label->property("lineCount").toInt() < 2)
            continue;
        const QString paragraph = label->property("text").toString().section(u'\n', -1);
        QTextLayout layout(paragraph, label->property("font").value<QFont>());
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(label->width() - label->property("leftPadding").toReal() -
                              label->property("rightPadding").toReal());
        layout.endLayout();
        if (layout.lineCount() > 1 &&
            paragraph.mid(layout.lineAt(layout.lineCount() - 1).textStart())
                .contains(loneCharacter))
            found << paragraph;
    }
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void switchesMidGameFromTheSettings()
    {
        const OpenGame open({.position = aboutToWin});
        const QString englishTitle = open.window()->title();
        open.choose("settings");
        open.click("language:zh");
        QVERIFY(open.texts().contains("设置"));
        open.click("back");
        QCOMPARE(open.textOf("variant"), "4×4 · 经典 · 练习");
        QVERIFY(open.window()->title() != englishTitle);
        QCOMPARE(open.shownPosition(), aboutToWin);
    }

    void everyScreenSwitchesWhileItShows_data() { addSceneRows(); }

    void everyScreenSwitchesWhileItShows()
    {
        QFETCH(const QString, scene);
        const auto open = openScene(scene, {390, 844});
        for (const QString language : {"zh", "en"}) {
            switchLanguage(*open, language);
            verifyAllIsIn(language, *open);
            open->settle();
            QVERIFY2(orphans(*open).isEmpty(), qPrintable(orphans(*open).join(u'\n')));
        }
    }

    void pagesOpenInTheChosenLanguage()
    {
        OpenGame open({.position = aboutToLose});
        open.press(Direction::Left);
        for (const QString language : {"zh", "en"}) {
            open.settings().setLanguage(language);
            open.perform("Ctrl+L");

            QTRY_VERIFY(open.shows("historyRow"));
            for (const char* name : {"more", "delete", "reject", "back"}) {
                open.click(name);
                verifyAllIsIn(language, open);
            }
        }
    }

    // Both the letters and their shapes: Japanese fonts draw 直 and 骨 differently.
    void chineseIsDrawnInSimplifiedForms()
    {
        const auto open = openScene("help", {480, 700});
        open->settings().setLanguage("zh");
        int runs = 0;
        for (const QQuickItem* item : open->items()) {
            if (!item->inherits("QQuickText"))
                continue;
            QTextLayout layout(
                item->property("text").toString().remove(QRegularExpression("\\P{Han}")),
                item->property("font").value<QFont>());
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            for (const QGlyphRun& run : layout.glyphRuns()) {
                const QString family = run.rawFont().familyName();
                QVERIFY2(!family.contains(QRegularExpression(" (JP|KR|TC|HK)$")),
                         qPrintable(family));
                QVERIFY2(!run.glyphIndexes().contains(0), qPrintable(layout.text()));
                ++runs;
            }
        }
        QVERIFY(runs > 20);
    }
};

TWENTY48_SUITE(LanguageTest)
#include "tst_language.moc"
