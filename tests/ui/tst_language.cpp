#include "tests/support/open_game.h"

#include <QAccessible>
#include <QRegularExpression>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Checks all that can be seen or heard, and that every control has a name.
void verifyAllIsIn(Language language, const OpenGame& open)
{
    QStringList words = open.texts() << open.window()->title();
    for (QQuickItem* item : open.items()) {
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(item);
        const QString name = spoken ? spoken->text(QAccessible::Name) : QString();
        QVERIFY2(!name.isEmpty() || !item->activeFocusOnTab(), item->metaObject()->className());
        words << name << (spoken ? spoken->text(QAccessible::Description) : QString());
    }
    const QRegularExpression foreign(language == Language::Chinese ? "[A-Za-z]{2}" : "\\p{Han}");
    for (QString text : std::as_const(words)) {
        text.remove("Twenty48").remove("English").remove("简体中文");
        QVERIFY2(!text.contains(foreign), qPrintable(text));
    }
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
        QCOMPARE(open.textOf("variant"), "4×4 经典 · 有辅助");
        QVERIFY(open.window()->title() != englishTitle);
        QCOMPARE(open.shownPosition(), aboutToWin);
    }

    void everyScreenSwitchesWhileItShows_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QStringList>("clicks");
        QTest::newRow("game") << "" << QStringList();
        QTest::newRow("win") << aboutToWin << QStringList();
        QTest::newRow("game over") << aboutToLose << QStringList();
        QTest::newRow("menu") << aboutToWin << QStringList{"menu"};
        QTest::newRow("settings") << aboutToWin
                                  << QStringList{"menu", "settings", "preset:custom", "anySize:6"};
    }

    void everyScreenSwitchesWhileItShows()
    {
        QFETCH(const QString, position);
        QFETCH(const QStringList, clicks);
        OpenGame open({.position = position});
        if (!position.isEmpty())
            open.press(Direction::Left);
        for (const QString& name : clicks)
            open.click(name);
        open.settle();
        for (const Language language : {Language::Chinese, Language::English}) {
            open.settings().setLanguage(language);
            verifyAllIsIn(language, open);
        }
    }

    void pagesOpenInTheChosenLanguage()
    {
        OpenGame open({.position = aboutToLose});
        open.press(Direction::Left);
        for (const Language language : {Language::Chinese, Language::English}) {
            open.settings().setLanguage(language);
            open.choose("statistics");
            QTRY_VERIFY(open.shows("scoreBar"));
            verifyAllIsIn(language, open);
            open.click("back");
            open.choose("history");
            QTRY_VERIFY(open.shows("historyRow"));
            for (const char* name : {"more", "delete", "reject", "back"}) {
                open.click(name);
                verifyAllIsIn(language, open);
            }
        }
    }
};

QTEST_MAIN(LanguageTest)
#include "tst_language.moc"
