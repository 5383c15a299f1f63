#include "tests/support/suite.h"
#include "tests/support/window/scenes.h"

#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// The one ring on screen must be around the item that has the keys, and in view.
void verifyFocusShows(const OpenGame& open)
{
    QQuickItem* focused = open.window()->activeFocusItem();
    const QByteArray name = focused->objectName().toUtf8();
    QCOMPARE(open.items("focusRing").size(), 1);
    QVERIFY2(focused->isAncestorOf(open.item("focusRing")), name);
    const QQuickItem* scroller = OpenGame::scrollerOf(focused);
    const QRectF view = scroller ? OpenGame::rectOf(scroller) : QRectF({}, open.window()->size());
    QVERIFY2(view.contains(OpenGame::rectOf(focused)), name);
}

} // namespace

class FocusTest : public QObject {
    Q_OBJECT

private slots:
    void keysReachEveryControlAndShowWhich_data() { addSceneRows(); }

    void keysReachEveryControlAndShowWhich()
    {
        QFETCH(const QString, scene);
        const auto open = openScene(scene, {360, 640});
        QList<QQuickItem*> unvisited = open->frontItems();
        unvisited.removeIf([](const QQuickItem* item) {
            return !item->isEnabled() ||
                   !(item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider"));
        });
        QVERIFY(!unvisited.isEmpty());
        const bool isMenu = open->shows("menuList");
        for (auto presses = 2 * unvisited.size() + 2; presses > 0; --presses) {
            open->key(isMenu ? Qt::Key_Down : Qt::Key_Tab);
            verifyFocusShows(*open);
            if (QTest::currentTestFailed())
                return;
            unvisited.removeAll(open->window()->activeFocusItem());
        }
        QVERIFY2(unvisited.isEmpty(), qPrintable(unvisited.first()->objectName()));
    }

    void theRingLeavesTheBoardWithTheFirstMove()
    {
        const OpenGame open;
        QVERIFY(!open.shows("focusRing"));
        open.perform("Tab");
        open.perform("Shift+Tab");
        QCOMPARE(open.window()->activeFocusItem(), open.item("board"));
        QVERIFY(open.shows("focusRing"));
        open.press(Direction::Left);
        QVERIFY(!open.shows("focusRing"));
    }

    void theKeysReturnToTheBoardWhenAnOfferLosesItsButton()
    {
        const OpenGame open;
        for (const char* step : {"Left", "Down", "U", "Ctrl+C"})
            open.perform(step);
        open.item("redo")->forceActiveFocus(Qt::TabFocusReason);
        open.perform("Return");
        QVERIFY(open.shows("confirmation") && !open.shows("redo"));
        QCoreApplication::processEvents();
        QCOMPARE(open.window()->activeFocusItem(), open.item("board"));
    }

    // Qt leaves the keys with an item that is hidden.
    void aHiddenButtonTakesNoKeys()
    {
        const OpenGame open;
        QQuickItem* button = open.item("newGame");
        const QSignalSpy clicks(button, SIGNAL(clicked()));
        button->forceActiveFocus(Qt::TabFocusReason);
        button->setVisible(false);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space})
            open.key(key);
        QCOMPARE(clicks.size(), 0);
    }
};

TWENTY48_SUITE(FocusTest)
#include "tst_focus.moc"
