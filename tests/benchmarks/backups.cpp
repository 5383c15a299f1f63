// Measures backups, restores and the learning page in the window, over a long history. Exits with 1
// if a figure misses its limit. docs/performance.md has the method and the results.

#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/frame_watch.h"
#include "tests/support/files.h"
#include "tests/support/saved_files.h"
#include "tests/support/window/open_game.h"

#include <QGuiApplication>
#include <QProcess>

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr int manyGames = 10'000;

/// Runs in a child process, so that its memory is its own. Prints the seconds, the longest wait of
/// a frame and the peak memory.
int transfer(const QString& action, const QString& dataDir, const QString& path)
{
    OpenGame open({.dataDir = dataDir});
    Transfer& transfer = *open.services().importExport()->transfer();
    bool isScanned = false;
    QObject::connect(open.services().library(), &Library::scanned, &transfer,
                     [&isScanned] { isScanned = true; });
    // Otherwise the scan that follows a launch would be timed too.
    open.services().library()->startScan();
    FrameWatch::waitFor([&isScanned] { return isScanned; });
    const FrameWatch watch;
    const double milliseconds = millisecondsOf([&] {
        if (action == "back-up")
            transfer.backUp(path);
        else
            open.services().importExport()->openFiles({QUrl::fromLocalFile(path)});
        FrameWatch::waitFor([&transfer] { return !transfer.isRunning(); });
        // A restore is done when its games are in the history.
        isScanned = false;
        FrameWatch::waitFor([&] { return isScanned || action == "back-up"; });
    });
    QTest::qWait(50);
    std::printf("%f %f %f", milliseconds / 1000, watch.longestWaitMs(), megabytesOf("VmHWM"));
    return transfer.problems().isEmpty() ? 0 : 1;
}

std::array<double, 3> figuresOf(const QStringList& arguments)
{
    // A real history was written long ago, and does not keep the disk busy.
    QProcess::execute("sync", {});
    QProcess child;
    child.start(QCoreApplication::applicationFilePath(), arguments);
    child.waitForFinished(-1);
    const QByteArrayList printed = child.readAllStandardOutput().split(' ');
    if (child.exitCode() != 0 || printed.size() != 3)
        qFatal("%s", child.readAllStandardError().constData());
    return {printed[0].toDouble(), printed[1].toDouble(), printed[2].toDouble()};
}

void measureTransfers()
{
    std::map<QString, double> lastSeconds;
    for (const int games : {manyGames, 10 * manyGames}) {
        const std::array<QTemporaryDir, 3> dirs;
        writePastGames(dirs[0].path(), games, 1000);
        for (const QString action : {"back-up", "restore"}) {
            const bool isBackup = action == "back-up";
            const auto [seconds, wait, memory] =
                figuresOf({action, dirs.at(isBackup ? 0 : 1).path(), dirs[2].filePath("all.t48")});
            const bool hasLimits = games == manyGames;
            report(qPrintable(QString("%1 of %2 games").arg(action).arg(games)), seconds, "s",
                   !hasLimits ? 0
                   : isBackup ? 2
                              : 10);
            report("  longest wait of a frame", wait, "ms", hasLimits ? 50 : 0);
            report("  peak memory", memory, "MB", hasLimits ? 150 : 0);
            if (!hasLimits)
                report("  over a tenth of the games", seconds / lastSeconds[action], "", 13);
            lastSeconds[action] = seconds;
        }
        report("  size of the backup",
               static_cast<double>(QFileInfo(dirs[2].filePath("all.t48")).size()) / 1e6, "MB");
    }
}

/// Each review has three drills, as most have.
void writeReviews(const DataFolder& folder)
{
    const std::vector<std::string> sample =
        parseCheckedLines(readFile(samplePath("learning-v1.txt")).toStdString());
    const QString drill = QString::fromStdString(*std::ranges::find_if(
        sample, [](const std::string& line) { return line.starts_with("drill="); }));
    Random random(1, 0);
    std::vector<std::string> lines;
    for (int game = 1; game <= manyGames; ++game) {
        for (int count = 0; count < 3; ++count) {
            lines.push_back(QString("drill=%1 started=%2 %3")
                                .arg(text(randomBoard(random, 4)))
                                .arg(game)
                                .arg(drill.section(u' ', 2))
                                .toStdString());
        }
        lines.push_back(
            QString("reviewed=%1 started=%1 moves=300 accuracy=80").arg(game).toStdString());
    }
    folder.addLines(List::Learning, lines);
}

void measureLearningPage()
{
    const QTemporaryDir dir;
    writeReviews(DataFolder(dir.path()));
    std::vector<double> openings;
    for (int round = 0; round < 5; ++round) {
        const OpenGame open({.dataDir = dir.path()});
        open.settle();
        openings.push_back(millisecondsOf([&open] {
            QTest::keyClick(open.window(), Qt::Key_F2);
            while (!open.shows("continueCourse"))
                QCoreApplication::processEvents();
            open.window()->grabWindow();
        }));
    }
    report("the learning page, over 10,000 reviews", quantile(openings, 0.5), "ms", 100);
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 4)
        return transfer(arguments[1], arguments[2], arguments[3]);
    // For the web app's benchmark.
    if (argc == 2) {
        const QTemporaryDir dir;
        writePastGames(dir.path(), manyGames, 1000);
        return transfer("back-up", dir.path(), argv[1]);
    }
    measureLearningPage();
    measureTransfers();
    return hasMissedALimit ? 1 : 0;
}
