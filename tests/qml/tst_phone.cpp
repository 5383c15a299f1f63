#include "app/storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QAccessible>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QQmlContext>
#include <QQmlExpression>
#include <QScopeGuard>
#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// The game as a phone would show it.
class Phone : public OpenGame {
public:
    explicit Phone(const QString& position = {})
        : OpenGame({.position = position, .windowSize = {360, 640}})
    {
        device()->setProperty("handheld", true);
        device()->setProperty("hasKeyboard", false);
        device()->setProperty("canVibrate", true);
        settle();
    }

    void tapOn(const QString& name) const
    {
        settle();
        tap(centreOf(name));
        settle();
    }

    /// Returns whether the game took it. If not, Qt for Android closes the window.
    bool pressBack() const
    {
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Back, {});
        QKeyEvent release(QEvent::KeyRelease, Qt::Key_Back, {});
        QCoreApplication::sendEvent(window(), &press);
        QCoreApplication::sendEvent(window(), &release);
        settle();
        return press.isAccepted() || release.isAccepted();
    }
};

} // namespace

class PhoneTest : public QObject {
    Q_OBJECT

private slots:
    void backClosesOneLayerAtATimeAndLeavesOnlyFromTheBoard()
    {
        const Phone phone(aboutToWin);
        phone.tapOn("menu");
        QVERIFY(phone.pressBack());
        QVERIFY(!phone.shows("history"));

        phone.tapOn("menu");
        phone.tapOn("history");
        QTRY_VERIFY(phone.shows("more"));
        phone.tapOn("more");
        phone.tapOn("delete");
        QVERIFY(phone.pressBack());
        QVERIFY(!phone.shows("accept") && phone.shows("historyPage"));
        QVERIFY(phone.pressBack());
        QCOMPARE(phone.shownPosition(), aboutToWin);
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Back, {}, {}, true);
        QCoreApplication::sendEvent(phone.window(), &held);
        QVERIFY(held.isAccepted());
        QVERIFY(!phone.pressBack());
    }

    void rotatingMidSlideKeepsTheGameAndClearsTheSides()
    {
        const Phone phone;
        for (const QSize size : {QSize(800, 360), QSize(360, 800), QSize(1280, 800),
                                 QSize(800, 1280), QSize(640, 320)}) {
            const int moves = phone.game().moveCount();
            phone.swipe(Direction::Left);
            phone.swipe(Direction::Right);
            phone.resize(size);
            QVERIFY(phone.game().moveCount() > moves);
            QVERIFY(phone.viewCatchesUp());
            const QRectF clear = QRectF({}, size).adjusted(24, 0, -24, 0);
            QVERIFY(clear.contains(OpenGame::rectOf(phone.item("board"))));
        }
    }

    void nothingLiesUnderTheSystemBars()
    {
#if QT_VERSION < QT_VERSION_CHECK(6, 9, 0)
        QSKIP("Qt has safe areas from 6.9; scripts/check-all runs this.");
#else
        const Phone phone;
        phone.resize({800, 360});
        // Qt adds these to the margins that the platform reports, and handles the sum.
        QQmlExpression insets(
            qmlContext(phone.window()), phone.window(),
            "SafeArea.additionalMargins.left = 60; SafeArea.additionalMargins.top = 28;"
            "SafeArea.additionalMargins.right = 48; SafeArea.additionalMargins.bottom = 20");
        insets.evaluate();
        QVERIFY2(!insets.hasError(), qPrintable(insets.error().toString()));
        const QRectF safe(60, 28, 800 - 60 - 48, 360 - 28 - 20);
        phone.tapOn("menu");
        for (const char* name : {"board", "best", "toolbar", "menuList"})
            QVERIFY2(safe.contains(OpenGame::rectOf(phone.item(name))), name);
        phone.tapOn("settings");
        QVERIFY(safe.contains(OpenGame::rectOf(phone.item("settingsPage"))));
#endif
    }

    void theBackgroundPausesTheClockAndSavesWhatIsLeft()
    {
        QElapsedTimer sinceLaunch;
        sinceLaunch.start();
        Phone phone(aboutToLose);
        const QString path =
            phone.session().library().profile().dataFolder().gamePath(phone.session().name());
        QFile::remove(path);
        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);
        QVERIFY(GameFile::read(path).text() == phone.session().journal().text());

        const qint64 beforePause = sinceLaunch.elapsed();
        QTest::qWait(1000);
        const qint64 pause = sinceLaunch.elapsed() - beforePause;
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        phone.swipe(Direction::Left);
        QCOMPARE(phone.game().moveCount(), 1);
        QVERIFY(phone.session().summary().playedMs <= sinceLaunch.elapsed() - pause + 5);
    }

    void theScreenStaysOnOnlyDuringAutoplay()
    {
        const Phone phone;
        const auto isKeptOn = [&] { return phone.device()->property("keepsScreenOn").toBool(); };
        QVERIFY(!isKeptOn());
        phone.key(Qt::Key_P);
        QVERIFY(isKeptOn());
        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);
        QVERIFY(!isKeptOn());
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
    }

    // Android sends its scroll gestures as these two actions.
    void aScreenReaderScrollsPagesAndLists()
    {
        Phone phone;
        writePastGames(phone.dataDir(), 30, 5);
        for (const auto& [page, inside] :
             {std::pair{"settings", "paste"}, std::pair{"history", "historyRow"}}) {
            phone.choose(page);
            QTRY_VERIFY(phone.shows(inside));
            QQuickItem* view = OpenGame::scrollerOf(phone.item(inside));
            QTRY_VERIFY(!view->property("atYEnd").toBool());
            auto* actions = QAccessible::queryAccessibleInterface(view)->actionInterface();
            for (const auto& [action, end] :
                 {std::pair{QAccessibleActionInterface::increaseAction(), "atYEnd"},
                  std::pair{QAccessibleActionInterface::decreaseAction(), "atYBeginning"}}) {
                QVERIFY(actions->actionNames().contains(action) && !view->property(end).toBool());
                for (int step = 0; step < 20; ++step)
                    actions->doAction(action);
                QVERIFY2(view->property(end).toBool(), end);
            }
            phone.pressBack();
        }
    }

    void arrowsOnScreenPlayWithoutASwipe()
    {
        Phone phone;
        QVERIFY(!phone.shows("arrows"));
        phone.choose("settings");
        phone.click("showArrows");
        phone.pressBack();
        Game expected = phone.game();
        const QList<std::pair<QString, Direction>> arrows{{"arrowLeft", Direction::Left},
                                                          {"arrowUp", Direction::Up},
                                                          {"arrowRight", Direction::Right},
                                                          {"arrowDown", Direction::Down}};
        for (const auto& [name, direction] : arrows) {
            // Twice, because a double tap is two moves.
            phone.doubleTap(phone.centreOf(name));
            expected.play(direction);
            expected.play(direction);
        }
        QVERIFY(phone.game().moves() == expected.moves());
        for (const QSize size : {QSize(320, 480), QSize(640, 320)}) {
            phone.resize(size);
            for (const char* name : {"board", "toolbar", "best"})
                QVERIFY2(!OpenGame::rectOf(phone.item("arrows"))
                              .intersects(OpenGame::rectOf(phone.item(name))),
                         name);
        }
    }

    void oneTapTooManyOnAnArrowDismissesNoEnding()
    {
        Phone phone(aboutToLose);
        phone.settings().setShowsArrows(true);
        phone.settle();
        phone.doubleTap(phone.centreOf("arrowLeft"));
        phone.tapOn("arrowLeft");
        QVERIFY(phone.game().isOver());
        phone.tapOn("playAgain");
        QVERIFY(!phone.game().isOver());
    }

    void onlyAMergeVibratesAndOnlyIfAsked()
    {
        Phone phone(text(topRow("2,0,0,2")));
        const QSignalSpy vibrations(phone.device(), &Device::vibrated);
        phone.swipe(Direction::Left);
        phone.choose("settings");
        phone.click("vibrate");
        phone.pressBack();
        phone.tapOn("undo");
        phone.swipe(Direction::Down);
        phone.tapOn("undo");
        QCOMPARE(vibrations.size(), 0);
        phone.swipe(Direction::Left);
        QCOMPARE(vibrations.size(), 1);
    }

    void noKeyIsMentionedWithoutAKeyboard()
    {
        const Phone phone;
        QCOMPARE(phone.textOf("tip"), "Swipe to join equal tiles. Make\u00a02048!");
        phone.device()->setProperty("hasKeyboard", true);
        QVERIFY(phone.textOf("tip").contains("arrow keys"));
    }

    void theThemeFollowsTheSystemUnlessOneIsChosen()
    {
        const Phone phone;
        const auto isDark = [&phone] { return phone.window()->color().lightnessF() < 0.5F; };
        QVERIFY(!isDark());
        phone.device()->setProperty("prefersDark", true);
        QVERIFY(isDark());
        phone.choose("settings");
        phone.click("theme:light");
        QVERIFY(!isDark());
    }

#ifdef Q_OS_UNIX
    // Here such a URL is only a relative path, which shows that it reaches QFile unchanged and is
    // written in place, as Android needs.
    void contentUrlsGoStraightToQFile()
    {
        const QTemporaryDir dir;
        const auto restore =
            qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(dir.path()) && QDir().mkpath("content:/documents/document"));
        const QString url = "content://documents/document/primary%3AGames%2F%E5%B1%80%201.t48";
        writeFile(url, QByteArray(5000, 'x'));
        QFile held(url);
        QVERIFY(held.open(QIODevice::ReadOnly | QIODevice::Unbuffered));

        Phone phone(aboutToWin);
        ImportExport* importExport = phone.services().importExport();
        phone.swipe(Direction::Down);
        importExport->exportGame({}, QUrl(url));
        QVERIFY(held.readAll().toStdString() == phone.session().journal().text());
        phone.tapOn("newGame");
        importExport->openFiles({QUrl(url)});
        QCOMPARE(phone.game().moveCount(), 1);
    }
#endif
};

TWENTY48_SUITE(PhoneTest)
#include "tst_phone.moc"
