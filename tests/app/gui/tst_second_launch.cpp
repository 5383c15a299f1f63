#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

class SecondLaunchTest : public QObject {
    Q_OBJECT

private slots:
    void theOpenWindowTakesTheFile()
    {
        const QTemporaryDir dir;
        QProcess first;
        first.start(programPath("twenty48"), {"--data-dir", dir.path()});
        const auto stop = qScopeGuard([&first] {
            first.kill();
            first.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(dir.filePath("current.txt")), 30'000);
        const auto launch = [&dir](const QStringList& arguments) {
            return run("twenty48", arguments + QStringList{"--data-dir", dir.path() + "/."});
        };

        const Outcome bare = launch({});
        QVERIFY(bare.exitCode == 1 && bare.err.contains("already open"));
        const Outcome bad = launch({samplePath("slides.tsv")});
        QVERIFY(bad.exitCode == 1 && bad.err.contains("not a Twenty48 game"));
        for (const QString name : {"game-v1.t48", "unfinished-5x5-latin1.vrs"}) {
            QCOMPARE(launch({samplePath(name)}).exitCode, 0);
            QTRY_COMPARE(runForJson(dir.path(), {"show"})["position"],
                         runForJson(dir.path(), {"show", samplePath(name)})["position"]);
        }
        QCOMPARE(first.state(), QProcess::Running);
    }
};

TWENTY48_SUITE(SecondLaunchTest)
#include "tst_second_launch.moc"
