#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QSignalSpy>

#include <QClipboard>
#include <QInputMethodQueryEvent>

using namespace twenty48;
using namespace twenty48::test;

namespace {

const QString lonelyTile = "0,0,0/0,64,0/0,0,0";

/// Which way the tile of lonelyTile went.
QString wayGone(const Game& game)
{
    const QMap<Cell, QString> ways{
        {1, "up"}, {3, "left"}, {4, "nowhere"}, {5, "right"}, {7, "down"}};
    for (const auto& [cell, way] : ways.asKeyValueRange()) {
        if (game.board()[cell].value() == 64)
            return way;
    }
    return "astray";
}

#ifdef Q_OS_LINUX
void typeAt(const OpenGame& open, int scanCode, QChar letter)
{
    QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), {}, scanCode, 0, 0, letter);
    QCoreApplication::sendEvent(open.window(), &event);
}
#endif

void verifyTheBoardHasTheKeys(const OpenGame& open)
{
    open.key(Qt::Key_Left);
    QCOMPARE(wayGone(open.game()), "left");
    open.key(Qt::Key_Space);
    QCOMPARE(open.window()->activeFocusItem(), open.item("board"));
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void arrowsWasdAndHjklMove()
    {
        OpenGame open;
        const QMap<QString, QList<Qt::Key>> keys{{"left", {Qt::Key_Left, Qt::Key_A, Qt::Key_H}},
                                                 {"right", {Qt::Key_Right, Qt::Key_D, Qt::Key_L}},
                                                 {"up", {Qt::Key_Up, Qt::Key_W, Qt::Key_K}},
                                                 {"down", {Qt::Key_Down, Qt::Key_S, Qt::Key_J}}};
        for (const auto& [way, alternatives] : keys.asKeyValueRange()) {
            for (const Qt::Key key : alternatives) {
                open.session().startNewGame({.position = board(lonelyTile)});
                open.key(key);
                QCOMPARE(wayGone(open.game()), way);
            }
        }
    }

#ifdef Q_OS_LINUX
    void aLetterMeansWhatItTypesOrElseItsPlace_data()
    {
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<QString>("letter");
        QTest::addColumn<QString>("way");
        QTest::newRow("Caps Lock") << 25 << "W" << "up";
        QTest::newRow("Cyrillic W") << 25 << "ц" << "up";
        QTest::newRow("Cyrillic D") << 40 << "в" << "right";
        QTest::newRow("Cyrillic J") << 44 << "о" << "down";
        QTest::newRow("AZERTY W") << 25 << "z" << "up";
        QTest::newRow("AZERTY A") << 38 << "q" << "left";
        QTest::newRow("AZERTY, the letter A") << 24 << "a" << "left";
        QTest::newRow("Dvorak, the letter T") << 45 << "t" << "nowhere";
        QTest::newRow("Dvorak, the letter K") << 55 << "k" << "up";
        QTest::newRow("Colemak, the letter S") << 40 << "s" << "down";
        QTest::newRow("Dvorak S") << 39 << "o" << "down";
    }

    void aLetterMeansWhatItTypesOrElseItsPlace()
    {
        QFETCH(const int, scanCode);
        QFETCH(const QString, letter);
        const OpenGame open({.position = lonelyTile});
        typeAt(open, scanCode, letter.at(0));
        QTEST(wayGone(open.game()), "way");
    }

    void shortcutsWorkWithoutLatinLetters()
    {
        const OpenGame open({.position = lonelyTile});
        const auto pressWithControl = [&open](char16_t letter, int scanCode) {
            QKeyEvent event(QEvent::KeyPress, letter, Qt::ControlModifier, scanCode, 0, 0);
            QCoreApplication::sendEvent(open.window(), &event);
        };
        open.press(Direction::Left);
        pressWithControl(u'Я', 52);
        QCOMPARE(open.game().moveCount(), 0);
        pressWithControl(u'Б', 59);
        QVERIFY(open.shows("settingsPage"));
        pressWithControl(u'Т', 57);
        QVERIFY(open.shows("board") && open.game().board().tileSum() <= 8);
    }

    void dvoraksTAsksForAHint()
    {
        const OpenGame open({.position = lonelyTile});
        typeAt(open, 45, u't');
        QTRY_VERIFY(open.shows("hintCard"));
    }

    void plusAndMinusWorkFromTheRowOfDigits()
    {
        OpenGame open;
        open.key(Qt::Key_P);
        typeAt(open, 10, u'+'); // Czech
        QCOMPARE(open.settings().autoplaySpeed(), AutoplaySpeed::Medium);
        typeAt(open, 15, u'-'); // AZERTY
        QCOMPARE(open.settings().autoplaySpeed(), AutoplaySpeed::Slow);
        typeAt(open, 11, u'é');
        QVERIFY(open.spoken("announcement").startsWith("Row 2: "));
    }
#endif

    // A Pinyin input method takes letters only from an item that asks for text.
    void theBoardAsksForNoInputMethod()
    {
        const OpenGame open;
        QCOMPARE(open.window()->focusObject(), open.item("board"));
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QCoreApplication::sendEvent(open.window()->focusObject(), &query);
        QVERIFY(!query.value(Qt::ImEnabled).toBool());
    }

    void everyKeyCountsHoweverFast_data()
    {
        QTest::addColumn<int>("pauseMs");
        QTest::newRow("30 a second") << 33;
        QTest::newRow("no pause") << 0;
    }

    void everyKeyCountsHoweverFast()
    {
        QFETCH(const int, pauseMs);
        const OpenGame open({.size = 5});
        const QList<QQuickItem*> cells = open.items("cell");
        Game expected(open.game().setup());
        Random random(5, 0);
        for (int count = 0; count < 200; ++count) {
            const auto direction = static_cast<Direction>(random.below(4));
            open.press(direction);
            expected.play(direction);
            if (pauseMs > 0)
                QTest::qWait(pauseMs);
        }
        QVERIFY(expected.moveCount() > 180);
        QCOMPARE(open.game().moveCount(), expected.moveCount());
        QTRY_COMPARE(open.shownPosition(), text(expected.board()));
        QVERIFY(open.texts().contains(QLocale().toString(qint64{expected.score()})));
        QCOMPARE(open.items("cell"), cells);
    }

    void otherKeysLeaveTheGameAlone()
    {
        const OpenGame open({.position = lonelyTile});
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_R, Qt::Key_N, Qt::Key_Return, Qt::Key_Escape})
            open.key(key);
        open.key(Qt::Key_S, Qt::ControlModifier);
        open.key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(text(open.game().board()), lonelyTile);
        QVERIFY(open.shows("board"));
    }

    void theBoardHasTheKeysAfterEveryDetour_data()
    {
        QTest::addColumn<QStringList>("steps");
        QTest::newRow("settings, back") << QStringList{"menu", "settings", "afterWin:end", "back"};
        QTest::newRow("settings, Esc") << QStringList{"menu", "settings", "language:zh", "Esc"};
        QTest::newRow("shortcut, Esc") << QStringList{"Ctrl+,", "Tab", "Tab", "Esc"};
        QTest::newRow("menu, Esc") << QStringList{"menu", "Down", "Esc"};
        QTest::newRow("copy") << QStringList{"Ctrl+C"};
        QTest::newRow("history") << QStringList{"menu", "history", "Tab", "Esc"};
        QTest::newRow("undo") << QStringList{"Up", "undo"};
        QTest::newRow("redo") << QStringList{"Up", "U", "Tab", "Space", "U"};
        QTest::newRow("help") << QStringList{"F1", "End", "Esc"};
        QTest::newRow("warning") << QStringList{"Ctrl+V", "Shift+Tab", "Shift+Tab", "Space"};
        QTest::newRow("Tab to a button") << QStringList{"Tab"};
    }

    void theBoardHasTheKeysAfterEveryDetour()
    {
        QFETCH(const QStringList, steps);
        const OpenGame open({.position = lonelyTile});
        QGuiApplication::clipboard()->setText("no position");
        for (const QString& step : steps)
            open.perform(step);
        verifyTheBoardHasTheKeys(open);
    }

    void theBoardHasTheKeysAfterTheFileDialog()
    {
        const OpenGame open({.position = lonelyTile});
        open.perform("Ctrl+O");
        open.settle();
        QTest::keyClick(QGuiApplication::focusWindow(), Qt::Key_Escape);
        open.reactivate();
        verifyTheBoardHasTheKeys(open);
    }

    void everyKeyOfACommandTriggersItOnce()
    {
        OpenGame open;
        open.device()->setProperty("hasFileDialog", false);
        int tried = 0;
        QObjectList commands = open.window()->findChildren<QObject*>();
        commands.removeIf(
            [](const QObject* object) { return !object->property("helpKeys").isValid(); });
        for (QObject* command : std::as_const(commands)) {
            const QString keys =
                command->property("boardKey").toString() + command->property("keys").toString();
            if (keys.isEmpty() || command->objectName() == "quit")
                continue;
            for (const QString& listed : command->property("helpKeys").toStringList()) {
                open.session().startNewGame({.seed = 1});
                playMoves(open.session(), 2);
                open.session().undo();
                const QSignalSpy triggers(command, SIGNAL(triggered()));
                QTest::keySequence(open.window(), QKeySequence(listed));
                QVERIFY2(triggers.size() == 1, qPrintable(listed));
                open.key(Qt::Key_Escape);
                ++tried;
            }
        }
        QVERIFY(tried >= 16);
    }

    void f11FillsTheScreenAndCtrlQQuits()
    {
        const OpenGame open;
        open.window()->setWindowStates(Qt::WindowMaximized);
        open.key(Qt::Key_F11);
        QCOMPARE(open.window()->visibility(), QWindow::FullScreen);
        open.key(Qt::Key_F11);
        QCOMPARE(open.window()->visibility(), QWindow::Maximized);
        open.perform("Ctrl+,");
        open.perform("Ctrl+Q");
        QVERIFY(!open.window()->isVisible());
    }

    void keysDoNotReachTheBoardUnderAPage()
    {
        const OpenGame open({.position = lonelyTile});
        open.key(Qt::Key_Comma, Qt::ControlModifier);
        open.key(Qt::Key_Left);
        open.key(Qt::Key_S);
        QCOMPARE(wayGone(open.game()), "nowhere");
    }

    void undoAndRedoHaveTheirKeys()
    {
        const OpenGame open({.position = lonelyTile});
        open.key(Qt::Key_Left);
        open.key(Qt::Key_U);
        QCOMPARE(wayGone(open.game()), "nowhere");
        open.key(Qt::Key_U, Qt::ShiftModifier);
        QCOMPARE(wayGone(open.game()), "left");
        open.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(wayGone(open.game()), "nowhere");
        QTest::keySequence(open.window(), QKeySequence::Redo);
        QCOMPARE(wayGone(open.game()), "left");
        open.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(open.game().board().tileSum() <= 8);
        QVERIFY(open.viewCatchesUp());
    }
};

TWENTY48_SUITE(KeysTest)
#include "tst_keys.moc"
