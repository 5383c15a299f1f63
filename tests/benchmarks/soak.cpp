// Shows that long use neither crashes the window nor makes it grow: `soak pages` or `soak actions`.
// Exits with 1 if memory rises. docs/performance.md has the method and the results.

#include "app/gui/platform/allocator.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/saved_files.h"
#include "tests/support/scratch_home.h"
#include "tests/support/window/open_game.h"

#include <QClipboard>
#include <QGuiApplication>

#include <ctime>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Of the straight line that fits the values best, from one value to the next.
double slopeOf(std::span<const double> values)
{
    const double middle = static_cast<double>(values.size() - 1) / 2;
    double covariance = 0;
    double variance = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double offset = static_cast<double>(index) - middle;
        covariance += offset * values[index];
        variance += offset * offset;
    }
    return covariance / variance;
}

/// The page, the board's size and the coach each move memory by megabytes, so it is always measured
/// on a new game under the same settings.
double megabytesAtRest(OpenGame& open)
{
    for (int presses = 0; presses < 10; ++presses)
        open.perform("Esc");
    open.perform("Ctrl+,");
    Settings& settings = open.settings();
    settings.setShape(Shape::square(4));
    settings.setPreset("classic");
    settings.setLanguage("en");
    settings.setTextSize(TextSize::Normal);
    settings.setCoachesGames(false);
    // A copied poster takes 6 MB.
    QGuiApplication::clipboard()->clear();
    open.session().startNewGame();
    open.perform("Esc");
    if (open.window()->property("pageDepth") != 1)
        qFatal("Esc does not lead back to the board.");
    // The coach may still be reviewing past games.
    bool isBusy = true;
    for (int seconds = 0; isBusy && seconds < 60; ++seconds) {
        const std::clock_t before = std::clock();
        QTest::qWait(1000);
        isBusy = std::clock() - before > CLOCKS_PER_SEC / 20;
    }
    returnFreeMemory();
    return megabytesOf("RssAnon");
}

/// The first quarter of the run fills Qt's caches, and is not judged.
void soak(OpenGame& open, int steps, const std::function<void(int)>& step)
{
    constexpr int partCount = 12;
    std::vector<double> sizes;
    std::vector<double> allocated;
    for (int number = 0; number < steps; ++number) {
        step(number);
        if (partCount * (number + 1) / steps > std::ssize(sizes)) {
            report("memory after a part of the run", sizes.emplace_back(megabytesAtRest(open)),
                   "MB");
            const auto heap = mallinfo2();
            allocated.push_back(static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20));
        }
    }
    const double slope = slopeOf(std::span(sizes).subspan(partCount / 4));
    report("growth over the whole run, by the slope", partCount * slope, "MB", 2);
    report("  of what is allocated and not yet freed",
           partCount * slopeOf(std::span(allocated).subspan(partCount / 4)), "MB");
}

void openPages(const QString& dataDir)
{
    writePastGames(dataDir, 5000, 100);
    OpenGame open({.dataDir = dataDir});
    Random random(1, 0);
    soak(open, 1000, [&](int number) {
        open.perform(QStringList{"Ctrl+L", "F2", "Ctrl+D"}.at(number % 3));
        // Some close before their scan ends, and some after.
        QTest::qWait(random.below(4) == 0 ? 250 : random.below(40));
        if (random.below(2) == 0)
            open.key(Qt::Key_Escape);
    });
}

void actAtRandom(int count)
{
    const ScratchHome home;
    OpenGame open;
    const QStringList keys =
        QString("Left Right Up Down Left Right Up Down U Shift+U T P Esc Esc Tab Space Return F1 "
                "Ctrl+N Ctrl+, Ctrl+R Ctrl+L Ctrl+D Ctrl+C Ctrl+V")
            .split(u' ');
    Random random(2, 0);
    soak(open, count, [&](int /*number*/) {
        QList<QQuickItem*> buttons = open.frontItems();
        buttons.removeIf(
            [](const QQuickItem* item) { return !item->inherits("QQuickAbstractButton"); });
        // The file page could be steered to any of this machine's files.
        if (open.shows("filePage")) {
            open.key(Qt::Key_Escape);
        } else if (buttons.isEmpty() || random.below(2) == 0) {
            open.perform(keys[random.below(static_cast<int>(keys.size()))]);
        } else {
            const QPoint place =
                OpenGame::rectOf(buttons[random.below(static_cast<int>(buttons.size()))])
                    .center()
                    .toPoint();
            if (QRect({}, open.window()->size()).contains(place))
                QTest::mouseClick(open.window(), Qt::LeftButton, {}, place);
        }
        QTest::qWait(2);
    });
}

} // namespace

int main(int argc, char* argv[])
{
    growHeapsInLargeSteps();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "pages")
        openPages(QTemporaryDir().path());
    else
        actAtRandom(arguments.value(2, "20000").toInt());
    return hasMissedALimit ? 1 : 0;
}
