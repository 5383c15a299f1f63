#include "app/coaching/coach_service.h"
#include "app/gui/shell/page_model.h"
#include "app/storage/game_file.h"
#include "core/coach/level.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QPointer>
#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

QList<QPointer<QObject>> pageModelsOf(const OpenGame& open)
{
    QList<QPointer<QObject>> models;
    for (QObject* object : open.window()->findChildren<QObject*>()) {
        if (dynamic_cast<PageModel*>(object))
            models << object;
    }
    return models;
}

/// None where the system does not list them.
QSet<QString> threadIds()
{
#ifdef Q_OS_LINUX
    const QStringList ids = QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    return {ids.begin(), ids.end()};
#else
    return {};
#endif
}

} // namespace

class PageModelsTest : public QObject {
    Q_OBJECT

private slots:
    void leavingAPageDestroysItsModelAndEndsItsWork_data()
    {
        QTest::addColumn<QStringList>("steps");
        QTest::newRow("history") << QStringList{"Ctrl+L"};
        QTest::newRow("puzzles") << QStringList{"F2", "puzzles"};
        QTest::newRow("mission") << QStringList{"F2", "step:1", "T"};
        QTest::newRow("today") << QStringList{"Ctrl+D"};
        QTest::newRow("settings") << QStringList{"Ctrl+,"};

        QTest::newRow("learn") << QStringList{"F2"};
        QTest::newRow("lesson") << QStringList{"F2", "step:0"};
        QTest::newRow("endgame") << QStringList{"F2", "chapter:5:heading", "step:22"};
        QTest::newRow("analysis") << QStringList{"F2", "analysis", "T"};
        QTest::newRow("share") << QStringList{"share"};
        QTest::newRow("review") << QStringList{"Ctrl+R"};
        QTest::newRow("better line") << QStringList{"Ctrl+R", "betterLine", "Space"};
        QTest::newRow("key moments") << QStringList{"Ctrl+R", "findBetterMove"};
        QTest::newRow("replay") << QStringList{"Ctrl+R", "Left", "Home", "Space"};
    }

    void leavingAPageDestroysItsModelAndEndsItsWork()
    {
        QFETCH(const QStringList, steps);
        OpenGame open;
        // The learning page reviews this one.
        playOn(open.session(), 1000);
        open.session().open(GameFile::read(samplePath("finished-4x4-utf8.vrs")));
        if (steps.contains("analysis"))
            open.session().undo();
        // The threads that scan and sync belong to no page.
        open.services().library()->flush();
        const QSignalSpy scans(open.services().library(), &Library::scanned);
        QTRY_VERIFY(!scans.isEmpty());
        const qsizetype threads = threadIds().size();
        for (const QString& step : steps) {
            QTRY_VERIFY_WITH_TIMEOUT(!step.front().isLower() || open.shows(step), 600'000);
            open.perform(step);
        }
        const QList<QPointer<QObject>> models = pageModelsOf(open);
        QVERIFY(!models.isEmpty());

        for (int page = 0; page < 3; ++page)
            open.key(Qt::Key_Escape);
        QTRY_VERIFY(std::ranges::all_of(models, &QPointer<QObject>::isNull));
        QTRY_VERIFY(threadIds().size() <= threads);
    }

    void aCoachThatIsLoadingItsNetworkEndsAfterItsPage()
    {
        const QSet<QString> before = threadIds();
        if (before.isEmpty())
            QSKIP("This system does not list threads.");
        CoachService().ask(
            AdviceRequest{board("2,4,8,16/0,0,0,2/0,0,0,0/0,0,0,0"), {}, hintBudget});
        // No event has been handled, so only a wait could have ended its thread.
        QVERIFY(!before.contains(threadIds()));
        QTRY_VERIFY_WITH_TIMEOUT(before.contains(threadIds()), 60'000);
    }

    void aPageWhoseGameCannotBeReadGivesWayToTheCause()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 10);
        saveGame(dir, 3);
        OpenGame open({.dataDir = dir.path()});
        open.perform("Ctrl+L");
        QTRY_COMPARE(open.items("historyRow").size(), 2);
        // The rows may come before the scan, which would then miss the file.
        QTRY_VERIFY(open.services().library()->lastScan());
        QVERIFY(QFile::remove(path));
        for (const char* action : {"review", "share"}) {
            open.click("more");
            open.click(action);
            QTRY_VERIFY(open.shows("historyPage"));
            QVERIFY(open.textOf("warning").contains("no such file"));
        }
    }
};

TWENTY48_SUITE(PageModelsTest)
#include "tst_page_models.moc"
