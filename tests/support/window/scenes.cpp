#include "tests/support/window/scenes.h"

#include "app/base/calendar.h"
#include "app/base/strings.h"
#include "app/storage/game_file.h"
#include "core/learning/course.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/replays.h"
#include "tests/support/saved_files.h"

#include <QClipboard>
#include <QGuiApplication>

namespace twenty48::test {
namespace {

struct Scene {
    QString name;
    /// Plays the games that the scene shows.
    void (*play)(OpenGame&) = nullptr;
    /// Names of items to click, or with a capital letter keys to press.
    QStringList steps{};
};

void reachMidGame(OpenGame& open)
{
    playOn(open.session(), 430);
}

/// Keeps the coach's moves from arriving, so that autoplay stands still.
void holdTheCoach(OpenGame& open)
{
    struct Holder : QObject {
        using QObject::QObject;

        bool eventFilter(QObject* watched, QEvent* event) override
        {
            return event->type() == QEvent::MetaCall &&
                   qobject_cast<CoachService*>(watched->parent());
        }
    };
    reachMidGame(open);
    qApp->installEventFilter(new Holder(open.window()));
}

void reachWin(OpenGame& open)
{
    playOn(open.session(), 2000);
}

void reachGameOver(OpenGame& open)
{
    playOn(open.session(), 20);
    open.session().startNewGame({.seed = 3});
    playOn(open.session(), 300);
    playOn(open.session(), 2000, Aim::Lose);
}

void turnOnArrows(OpenGame& open)
{
    open.settings().setShowsArrows(true);
    open.settings().setShape(Shape::square(5));
    open.session().startNewGame({.seed = 3});
    playOn(open.session(), 150);
    open.session().undo();
}

void showEveryTile(OpenGame& open)
{
    Board board(Shape::square(6));
    for (int exponent = 1; exponent <= Tile::maxExponent; ++exponent)
        board[exponent - 1] = Tile::fromExponent(exponent);
    open.session().startNewGame({.position = board});
}

void playSeveralGames(OpenGame& open)
{
    for (Seed seed = 1; seed <= 6; ++seed) {
        open.settings().setPreset(seed == 2 ? "double" : "classic");
        open.session().startNewGame({.seed = seed});
        playOn(open.session(), static_cast<int>(seed * 30));
        if (seed == 4) {
            open.session().undo();
            open.session().undo();
        }
        playOn(open.session(), seed == 6 ? 0 : 2000, Aim::Lose);
    }
}

void playOneMove(OpenGame& open)
{
    playOn(open.session(), 1);
}

void copyBadPosition(OpenGame& /*open*/)
{
    QGuiApplication::clipboard()->setText("2,0,0/0,6,0/0,0,0");
}

void playDailies(OpenGame& open)
{
    for (const int daysAgo : {5, 2, 1}) {
        open.session().playDaily(today() - daysAgo);
        playOn(open.session(), 100 * daysAgo);
    }
    open.session().startNewGame({.seed = 3});
    playOn(open.session(), 20);
    playDaily(open.session());
    playOn(open.session(), 200);
    playOn(open.session(), 2000, Aim::Lose);
}

void leaveGame(OpenGame& open)
{
    playOn(open.session(), 200);
    open.session().startNewGame({.seed = 3});
}

void reachBestTile(OpenGame& open)
{
    while (open.game().board().highestTile().value() < 512)
        playOn(open.session(), 1);
}

void guardRecords(OpenGame& open)
{
    reachMidGame(open);
    open.settings().setAssistsUnasked(false);
    open.settings().setShowsClock(true);
}

void startDaily(OpenGame& open)
{
    playDaily(open.session());
    playOn(open.session(), 100);
}

void chooseCream(OpenGame& open)
{
    open.settings().setPalette(Palette::Cream);
    showEveryTile(open);
}

void openFinishedReplay(OpenGame& open)
{
    open.session().open(GameFile::read(samplePath("finished-4x4-utf8.vrs")));
}

/// Before any result has come in, so that the scene is the same on every machine.
void stopReview(OpenGame& open)
{
    open.session().open(GameFile::read(samplePath("unfinished-5x5-latin1.vrs")));
    QMetaObject::invokeMethod(open.window()->findChild<QObject*>("review"), "trigger");
    QMetaObject::invokeMethod(open.item("cancelReview"), "clicked");
}

void showEndgame(OpenGame& open)
{
    open.session().startNewGame(
        {.position = board("16384,8192,1024,8/4096,2048,512,8/256,128,64,4/2,4,2,2")});
    open.session().keepGoing();
}

void makeAMistake(OpenGame& open)
{
    open.settings().setCoachesGames(true);
    open.session().startNewGame(
        {.seed = 1, .position = board("0,0,0,0/0,2,0,0/4,8,2,0/1024,256,64,0")});
    open.session().play(Direction::Up);
    if (!QTest::qWaitFor([&open] { return open.shows("mistakeCard"); }, 60'000))
        throw std::runtime_error("the coach let the mistake pass");
}

void damagePastGames(OpenGame& open)
{
    playSeveralGames(open);
    open.session().library().flush();
    const DataFolder& folder = open.session().library().profile().dataFolder();
    const QString path =
        folder.gamePath(toQString(open.session().library().rescan().archive.games.back()->name));
    writeFile(path, withLineDamaged(readFile(path), 8));
    writeFile(folder.gamePath("from the future"), "twenty48-game 9");
}

void raceTheClock(OpenGame& open)
{
    open.settings().setShowsClock(true);
    open.settings().setShape({3, 4});
    for (const Seed seed : {5, 9})
        openAsOwn(open.session(), timedGame({3, 4}, seed, seed == 5 ? 58 : 44));
    open.session().setActive(false);
}

void finishARace(OpenGame& open)
{
    raceTheClock(open);
    open.settings().setRaceTile(128);
    open.session().startNewGame({.seed = 4});
    while (open.game().board().highestTile().value() < 128)
        playOn(open.session(), 1);
}

void useAPhone(OpenGame& open)
{
    open.device()->setProperty("hasKeyboard", false);
}

void learnALittle(OpenGame& open)
{
    playSeveralGames(open);
    for (const CourseStep& step : std::span(courseSteps()).first(6))
        open.session().library().noteAttempt(step.name, true);
}

void playTwoByFour(OpenGame& open)
{
    open.session().startNewGame({.position = board("0,2,4,2/128,64,16,4")});
}

void openSeveralFiles(OpenGame& open)
{
    static const QTemporaryDir folder;
    writeFile(folder.filePath("bad.vrs"), "replay_fib_");
    open.services().importExport()->transfer()->import(
        {{samplePath("game-v1.t48"), folder.filePath("bad.vrs")}});
    if (!QTest::qWaitFor([&open] { return open.shows("transferProblems"); }))
        throw std::runtime_error("the files never opened");
}

void openAnothersGame(OpenGame& open)
{
    open.services().importExport()->open(GameFile::read(samplePath("game-v1.t48")));
}

void backUp(OpenGame& open)
{
    static const QTemporaryDir folder;
    playOn(open.session(), 5);
    QFile::remove(folder.filePath("all.t48"));
    open.services().importExport()->transfer()->backUp(folder.filePath("all.t48"));
    if (!QTest::qWaitFor([&open] { return open.item("afterTransfer")->isEnabled(); }))
        throw std::runtime_error("the backup was never written");
}

void visitFolder(OpenGame& open)
{
    static const QTemporaryDir folder;
    for (const char* name : {"replays/a.vrs", "我的对局.t48", "game #2.t48"})
        replaceFile(folder.filePath(name), readFile(samplePath("game-v1.t48")));
    open.device()->setProperty("hasFileDialog", false);
    open.perform("Ctrl+E");
    open.enter(folder.path());
}

void exportOverAFile(OpenGame& open)
{
    visitFolder(open);
    open.enter("game #2");
}

void closeWithUnsavedMoves(OpenGame& open)
{
    open.session().library().flush();
    const QString games = open.session().library().profile().dataFolder().gamesPath();
    QDir(games).removeRecursively();
    writeFile(games, "a file, in the way of the folder");
    playOn(open.session(), 20);
    open.window()->close();
}

bool isReady(const OpenGame& open, const QString& lastStep)
{
    if (open.shows("analysisPage") && open.shows("hintPanel") && !open.shows("bestMove"))
        return false;
    if (lastStep == "T")
        return (open.shows("hintPanel") || open.shows("hintCard")) &&
               open.texts().filter("Solving this position…").isEmpty();
    if (open.shows("todayPage") && !open.item("playDaily")->isEnabled())
        return false;
    // As in "Loading…" and "Solving…".
    const auto isWait = [](const QString& text) {
        return text.endsWith("ing…") || text.startsWith("Reviewing");
    };
    return std::ranges::none_of(open.texts(), isWait);
}

const std::vector<Scene> scenes{
    {"first-game"},
    {"first-swipe", useAPhone},
    {"game", reachMidGame},
    {"hint", reachMidGame, {"T"}},
    {"hint-with-arrows", turnOnArrows, {"T"}},
    {"mistake", makeAMistake},
    {"autoplay", holdTheCoach, {"P"}},
    {"arrows", turnOnArrows},
    {"clock", raceTheClock},
    {"finish", finishARace},
    {"two-by-four", playTwoByFour, {"T"}},
    {"every-tile", showEveryTile},
    {"cream-tiles", chooseCream},
    {"undone", reachMidGame, {"undo", "undo"}},
    {"left-game", leaveGame},
    {"copied", reachMidGame, {"Ctrl+C"}},
    {"best-tile", reachBestTile},
    {"record-question", guardRecords, {"hint"}},
    {"win", reachWin},
    {"game-over", reachGameOver},
    {"share", reachGameOver, {"share", "copyText"}},
    {"review", openFinishedReplay, {"review"}},
    {"all-moves", openFinishedReplay, {"review", "allMoves"}},
    {"side-line", openFinishedReplay, {"review", "allMoves", "bestMove"}},
    {"better-move", openFinishedReplay, {"review", "findBetterMove"}},
    {"review-stopped", stopReview},
    {"no-review", nullptr, {"Ctrl+R"}},
    {"learn", nullptr, {"F2"}},
    {"learn-later", learnALittle, {"F2"}},
    {"lesson", nullptr, {"F2", "chapter:1:heading", "step:4", "Up"}},
    {"lesson-solved", turnOnArrows, {"F2", "step:0", "Left"}},
    {"mission", nullptr, {"F2", "step:2"}},
    {"mission-failed", nullptr, {"F2", "step:1", "Up", "Right", "Up", "Right"}},
    {"chapter-game", nullptr, {"F2", "step:3"}},
    {"puzzle", nullptr, {"F2", "puzzles"}},
    {"drill", playSeveralGames, {"F2", "puzzles", "showAnswer"}},
    {"endgame", nullptr, {"F2", "chapter:5:heading", "step:21", "showBest"}},
    {"analysis", reachMidGame, {"F2", "analysis", "Right", "Down", "8", "T"}},
    {"solved", showEndgame, {"F2", "analysis", "T"}},
    {"empty-editor", nullptr, {"F2", "analysis", "clear"}},
    {"today", nullptr, {"Ctrl+D"}},
    {"morning", reachGameOver, {"Ctrl+D"}},
    {"daily-game", startDaily},
    {"daily-question", startDaily, {"hint"}},
    {"daily-over", playDailies},
    {"daily-result", playDailies, {"dailyResult"}},
    {"daily-share", playDailies, {"dailyResult", "shareResult"}},
    {"warning", copyBadPosition, {"Ctrl+V"}},
    {"menu", playOneMove, {"menu"}},
    {"settings", nullptr, {"Ctrl+,"}},
    {"custom-rules", playOneMove, {"Ctrl+,", "preset:custom", "spawnCount:2"}},
    {"custom-rules-again", nullptr, {"Ctrl+,", "preset:custom", "back", "variantButton"}},
    {"help", nullptr, {"F1"}},

    {"history", playSeveralGames, {"Ctrl+L"}},
    {"history-filter", playOneMove, {"Ctrl+L", "filter"}},
    {"history-menu", playOneMove, {"Ctrl+L", "more"}},
    {"delete", playOneMove, {"Ctrl+L", "more", "delete"}},
    {"history-damaged", damagePastGames, {"Ctrl+L"}},
    {"export-question", playOneMove, {"Ctrl+L", "more", "export"}},
    {"history-files", nullptr, {"Ctrl+L", "files"}},
    {"import", openSeveralFiles},
    {"owner-question", openAnothersGame},
    {"backup", backUp},
    {"export", visitFolder},
    {"replace", exportOverAFile},
    {"unsaved", closeWithUnsavedMoves},
    {"best-times", raceTheClock, {"Ctrl+L"}},
    {"no-history", nullptr, {"Ctrl+L"}},
};

} // namespace

QStringList sceneNames()
{
    QStringList names;
    for (const Scene& scene : scenes)
        names << scene.name;
    return names;
}

std::unique_ptr<OpenGame> openScene(const QString& name, QSize windowSize, TextSize textSize)
{
    const Scene& scene = scenes.at(static_cast<std::size_t>(sceneNames().indexOf(name)));
    auto open = std::make_unique<OpenGame>(Start{.windowSize = windowSize});
    open->settings().setAnimation(Animation::Off);
    open->settings().setTextSize(textSize);
    if (scene.play)
        scene.play(*open);
    for (const QString& step : scene.steps) {
        // A large window has its menu laid open.
        if (step == "menu" && open->shows("navigation"))
            continue;
        open->perform(step);
        if (!QTest::qWaitFor([&] { return isReady(*open, step); }, 60'000))
            throw std::runtime_error("the page never finished loading");
    }
    QTest::mouseMove(open->window(), {1, 1});
    open->settle();
    return open;
}

void switchLanguage(OpenGame& scene, const QString& language)
{
    const bool showedConfirmation = scene.shows("confirmation");
    scene.settings().setLanguage(language);
    if (showedConfirmation)
        scene.perform("Ctrl+C");
    if (scene.shows("warning"))
        scene.perform("Ctrl+V");
    if (scene.shows("transferProblems"))
        openSeveralFiles(scene);
}

void addSceneRows()
{
    QTest::addColumn<QString>("scene");
    for (const Scene& scene : scenes)
        QTest::newRow(qPrintable(scene.name)) << scene.name;
}

} // namespace twenty48::test
