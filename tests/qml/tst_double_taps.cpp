#include "tests/support/scratch_home.h"
#include "tests/support/suite.h"
#include "tests/support/window/scenes.h"

#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr QSize phoneSize(390, 844);

/// One button of each name.
QStringList buttonsInFront(const OpenGame& open)
{
    QStringList names;
    for (const QQuickItem* item : open.frontItems()) {
        if (item->inherits("QQuickAbstractButton") && item->isEnabled())
            names << item->objectName();
    }
    names.removeDuplicates();
    return names;
}

/// A disabled button may share the name.
QQuickItem* enabledButton(const OpenGame& open, const QString& name)
{
    QList<QQuickItem*> named = open.items(name);
    named.removeIf([](const QQuickItem* item) { return !item->isEnabled(); });
    return named.last();
}

bool isMeantToReplaceTheGame(const QString& scene, const QString& button)
{
    static const QRegularExpression anywhere(
        "^(newGame|playAgain|goBack|startNow|playDaily|tryAgain|playPosition|historyRow|resume)$");
    // Before the first move, a new size or new rules apply at once.
    static const QRegularExpression rules("^(size|preset|spawnCount|fourPercent|merging|scoring):");
    // A chapter's game, and a game from a solved puzzle.
    const bool startsPractice =
        (scene.startsWith("learn") && (button == "step:3" || button == "step:7")) ||
        (scene == "drill" && button == "playOn");
    return startsPractice || button.contains(anywhere) ||
           (scene == "analysis" && button.endsWith("Move")) ||
           ((scene == "settings" || scene == "custom-rules-again") && button.contains(rules));
}

} // namespace

class DoubleTapsTest : public QObject {
    Q_OBJECT

    ScratchHome m_home;

private slots:
    void noDoubleTapLosesOrReplacesAGame_data()
    {
        QTest::addColumn<QString>("scene");
        static const QRegularExpression panels(
            "^(hint|undone|left-game|win|game-over|menu|record-question|history-menu)$");
        for (const QString& scene : sceneNames()) {
            if (isThorough() || scene.contains(panels))
                QTest::newRow(qPrintable(scene)) << scene;
        }
    }

    void noDoubleTapLosesOrReplacesAGame()
    {
        QFETCH(const QString, scene);
        QStringList buttons = buttonsInFront(*openScene(scene, phoneSize));
        QVERIFY(!buttons.isEmpty());
        // These two do what they say: they delete the game, and close the window without it.
        buttons.removeAll(scene == "delete"    ? "accept"
                          : scene == "unsaved" ? "otherAnswer"
                                               : "sound");
        for (const QString& button : std::as_const(buttons)) {
            const auto open = openScene(scene, phoneSize);
            Library& library = open->session().library();
            const QString name = open->session().name();
            const Journal before = open->session().journal();
            open->settle();
            QQuickItem* item = enabledButton(*open, button);
            open->scrollTo(item);
            const QSignalSpy replacements(&open->session(), &Session::gameReplaced);
            const bool repeats = item->property("takesDoubleTaps").toBool();
            const QSignalSpy clicks(item, SIGNAL(clicked()));

            open->doubleTap(OpenGame::rectOf(item).center().toPoint(),
                            buttons.indexOf(button) % 3 != 2);
            const int most = repeats ? 2 : 1;
            QVERIFY2(!clicks.isEmpty() && clicks.size() <= most, qPrintable(button));
            QVERIFY2(replacements.size() <= (isMeantToReplaceTheGame(scene, button) ? most : 0),
                     qPrintable(button));
            if (before.game().ownMoveCount() > 0)
                QVERIFY2(library.journalOf(name).text().starts_with(before.text()),
                         qPrintable(button));
        }
    }

    // The first tap swaps the buttons, and the second would land on Play again.
    void keepGoingTwiceDoesNotLeaveTheGame_data()
    {
        QTest::addColumn<bool>("byTouch");
        QTest::newRow("touch") << true;
        QTest::newRow("mouse") << false;
    }

    void keepGoingTwiceDoesNotLeaveTheGame()
    {
        QFETCH(const bool, byTouch);
        const OpenGame open({.position = winAndLose, .windowSize = phoneSize});
        open.press(Direction::Left);
        open.settle();
        const QPoint place = open.centreOf("keepGoing");
        open.doubleTap(place, byTouch);
        QCOMPARE(open.game().status(), Status::Stuck);
        QVERIFY(OpenGame::rectOf(open.item("playAgain")).contains(place));
    }

    void aDoubleTapOnAMenuItemTouchesNothingOnItsPage()
    {
        OpenGame open({.windowSize = phoneSize});
        QTRY_COMPARE(open.settings().windowSize(), phoneSize);
        for (const char* page : {"settings", "learn", "today", "history"}) {
            open.doubleTap(open.centreOf("menu"));
            const QSignalSpy choices(&open.settings(), &Settings::changed);
            open.doubleTap(open.centreOf(page));
            QVERIFY2(open.shows(page + QString("Page")) && choices.isEmpty(), page);
            open.key(Qt::Key_Escape);
        }
        QCOMPARE(open.game().setup().seed, 7U);
    }

    void undoAndRedoTakeBothTaps()
    {
        OpenGame open({.windowSize = phoneSize});
        playMoves(open.session(), 5);
        open.doubleTap(open.centreOf("undo"));
        QCOMPARE(open.game().moveCount(), 3);
        open.doubleTap(open.centreOf("redo"));
        QCOMPARE(open.game().moveCount(), 5);
    }

    void aSwipeStraightAfterATapStillMoves()
    {
        const OpenGame open({.position = "0,0,0/0,64,0/0,0,0", .windowSize = phoneSize});
        open.tap(open.centreOf("board"));
        open.swipe(Direction::Left);
        open.swipe(Direction::Right);
        QCOMPARE(open.game().moveCount(), 2);
        open.tap(open.centreOf("undo"));
        QCOMPARE(open.game().moveCount(), 1);
    }
};

TWENTY48_SUITE(DoubleTapsTest)
#include "tst_double_taps.moc"
