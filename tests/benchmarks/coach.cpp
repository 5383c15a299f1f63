// Measures how long a player waits for the coach. Exits with 1 if a figure misses its limit.
// docs/performance.md has the method and the results.

#include "core/coach/coach.h"
#include "app/coaching/networks.h"
#include "core/coach/level.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/replays.h"
#include "tests/support/window/open_game.h"

#include <QGuiApplication>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// As long as the longest real games, by dealing again after most tiles that are very unlucky, and
/// going back whenever it is lost.
Game marathon(int moves)
{
    const Variant variant;
    Coach coach(variant, Networks::builtIn(variant));
    Game game(GameSetup::dealt(variant, 1));
    Random random(1, 0);
    const Budget budget = budgetOf(Level::Fast);
    while (game.moveCount() < moves) {
        if (const Advice advice = coach.advise(game.board(), budget); advice.best) {
            const Board slid = slide(game.board(), *advice.best, variant.rules).board;
            game.replay({*advice.best, dealSpawns(slid, variant.rules, random.next(), 1)});
            game.keepGoing();
            if (coach.advise(game.board(), budget).topValue() < advice.topValue() / 10 * 9 &&
                random.below(20) > 0)
                game.undo();
        } else {
            for (int back = random.below(500); back >= 0; --back)
                game.undo();
        }
    }
    return game;
}

/// The first `moves` of games in which many are weak, which take longest to review.
Game sloppyGame(int moves)
{
    for (Seed seed = 0;; ++seed) {
        if (Game game = coachedGame(GameSetup::dealt({}, seed), moves, 10); !game.isOver())
            return game;
    }
}

double secondsToReview(const Game& game)
{
    const QTemporaryDir dir;
    writeFile(dir.filePath("game.vrs"), verseReplayOf(game).toUtf8());
    QProcess review;
    review.setStandardOutputFile(QProcess::nullDevice());
    const double time = millisecondsOf([&] {
        review.start(programPath("twenty48-cli"),
                     {"--data-dir", dir.path(), "review", "--json", dir.filePath("game.vrs")});
        review.waitForFinished(-1);
    });
    if (review.exitStatus() != QProcess::NormalExit || review.exitCode() != 0)
        qFatal("review failed: %s", review.readAllStandardError().constData());
    return time / 1000;
}

double millisecondsUntil(const OpenGame& open, const QString& keys, const QString& item)
{
    const QKeyCombination key = QKeySequence(keys)[0];
    return millisecondsOf([&] {
        open.key(key.key(), key.keyboardModifiers());
        while (!open.shows(item))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
}

void measureReviews()
{
    report("review of 1,000 moves", secondsToReview(sloppyGame(1000)), "s", 2);
    report("review of 41,000 moves", secondsToReview(marathon(41'000)), "s", 60);
    report("review of 41,000 moves, peak memory", peakMegabytesOfChildren(), "MB", 150);
}

void measureStory()
{
    const Game game = sloppyGame(1000);
    OpenGame open;
    open.session().startNewGame({.seed = game.setup().seed});
    for (const Move& move : game.moves()) {
        open.session().play(move.direction);
        open.session().keepGoing();
    }
    open.settle();
    report("key moments of 1,000 moves on screen",
           millisecondsUntil(open, "Ctrl+R", "findBetterMove"), "ms", 1000);
}

void measureEndgame(const char* name, const QString& position)
{
    Coach coach({}, Networks::builtIn({}));
    const Advice first = coach.advise(board(position), hintBudget);
    const double before = megabytesOf("VmRSS");
    const double time = millisecondsOf([&] {
        if (!coach.makeExact(first, board(position)).solution)
            qFatal("%s was not solved", name);
    });
    report(qPrintable(name + QString(", time to solve")), time, "ms");
    report(qPrintable(name + QString(", memory")), megabytesOf("VmRSS") - before, "MB", 64);
}

void measureHints(const QString& preset, int size)
{
    OpenGame open({.preset = preset, .size = size});
    open.settings().setAnimation(Animation::Off);
    std::vector<double> waits;
    for (int hint = 0; hint < 40 && !open.game().isOver(); ++hint) {
        waits.push_back(millisecondsUntil(open, "T", "hintArrow"));
        playMoves(open.session(), 3);
        open.settle();
    }
    const QString name = QString("hint, %1x%1 %2, ").arg(size).arg(preset);
    report(qPrintable(name + "the first"), waits.front(), "ms", 100);
    report(qPrintable(name + "the slowest after it"), quantile({waits.begin() + 1, waits.end()}, 1),
           "ms", 100);
}

void measureAutoplay()
{
    OpenGame open;
    open.key(Qt::Key_P);
    for (int step = 0; step < 3; ++step)
        open.key(Qt::Key_Plus);
    QTest::qWait(500);

    // How late a timer is stands in for how long a key would wait.
    std::vector<double> waits;
    const int movesBefore = open.game().moveCount();
    const double time = millisecondsOf([&waits] {
        while (waits.size() < 1000) {
            waits.push_back(millisecondsOf([] {
                                QEventLoop loop;
                                QTimer::singleShot(2, Qt::PreciseTimer, &loop, &QEventLoop::quit);
                                loop.exec();
                            }) -
                            2);
        }
    });
    report("autoplay at Max, moves a second", (open.game().moveCount() - movesBefore) / time * 1000,
           "");
    report("autoplay at Max, 99th percentile of an event's wait", quantile(waits, 0.99), "ms",
           16.7);
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    measureReviews();
    measureHints("classic", 4);
    measureHints("double", 4);
    measureHints("classic", 5);
    measureHints("classic", 8);
    measureAutoplay();
    measureStory();
    measureEndgame("8 walls", perimeterEndgame);
    measureEndgame("7 walls", "16384,8192,4096,2048/512,256,128,2/2,2,2,4/0,0,2,2");
    return hasMissedALimit ? 1 : 0;
}
