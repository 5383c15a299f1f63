#include "app/gui/learn/endgame_model.h"
#include "app/gui/learn/mission_model.h"
#include "app/gui/learn/puzzle_model.h"
#include "app/gui/review/review_model.h"
#include "core/learning/course.h"
#include "tests/support/course_player.h"
#include "tests/support/files.h"
#include "tests/support/saved_files.h"
#include "tests/support/simulated_players.h"
#include "tests/support/suite.h"
#include "tests/support/window/input_driver.h"

#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr int patience = 120'000;

void loseByGreed(OpenGame& open)
{
    const Game lost = simulatedGame(Strategy::MostPoints, 3);
    open.session().startNewGame({.seed = 3});
    for (const Move& move : lost.moves())
        open.session().play(move.direction);
}

bool isTicked(OpenGame& open, int step)
{
    return open.session().library().learningLog().isSolved(courseSteps().at(step).name);
}

/// The games and the records.
Snapshot allButLearning(OpenGame& open)
{
    open.session().library().flush();
    Snapshot files = snapshotOf(open.dataDir());
    for (const char* name : {"learning.txt", "summaries.cache", "settings.ini"})
        files.remove(name);
    return files;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void aLostGameLeadsThroughItsMomentsToADrill_data() { InputDriver::addRows(); }

    void aLostGameLeadsThroughItsMomentsToADrill()
    {
        OpenGame open;
        const InputDriver input(open);
        loseByGreed(open);
        input.use("review");
        QTRY_VERIFY_WITH_TIMEOUT(open.shows("findBetterMove"), patience);
        const Snapshot files = allButLearning(open);
        const Review& review = open.model<ReviewModel>()->review();
        const std::vector<int> moments = keyMomentsOf(review, open.game());
        const auto moveAt = [&](std::size_t moment) {
            return review.move(moments.at(moment)).value_or(MoveReview());
        };
        input.use(QString("moment:%1").arg(moments.front() - 1));
        QVERIFY(open.shows("playedArrow") && open.shows("outcome") && !open.shows("betterArrow"));

        input.use("findBetterMove");
        const Board first = open.game().turn(moments.front()).before;
        open.settle();
        input.move(moveAt(0).played);
        QVERIFY(open.spoken("comment").contains("Try another move"));
        QCOMPARE(open.spoken("announcement"), open.spoken("comment"));
        QCOMPARE(open.shownPosition(), text(first));
        input.move(moveAt(0).best);
        QVERIFY(open.spoken("comment").startsWith("That's it"));
        open.settle();
        QCOMPARE(open.shownPosition(), text(slide(first, moveAt(0).best, {}).board));
        for (std::size_t moment = 1; moment < moments.size(); ++moment) {
            input.use("nextPuzzle");
            input.move(moveAt(moment).best);
        }
        input.use("nextPuzzle");
        QVERIFY(open.shows("reviewPage"));

        // Only the one that was missed at first comes back.
        const Direction answer = moveAt(0).best;
        input.goBack();
        input.use("menu");
        input.use("learn");
        QTRY_VERIFY(open.textOf("trend").startsWith("Your accuracy is"));
        input.use("puzzles");
        open.settle();
        QCOMPARE(open.textOf("step"), "1/3");
        QCOMPARE(open.shownPosition(), text(first));
        input.move(answer);
        QVERIFY(open.session().library().learningLog().unsolvedDrills().empty());
        QCOMPARE(allButLearning(open), files);

        input.use("playOn");
        QVERIFY(open.shows("toolbar") && open.game().moveCount() == 1);
        QCOMPARE(open.game().setup().start, first);
    }

    void puzzlesDoNotRunOutAndAShownAnswerHasItsReason()
    {
        OpenGame open;
        QSet<QString> boards;
        for (const char* page : {"F2", "Ctrl+D"}) {
            open.perform(page);
            open.click("puzzles");
            const auto* puzzles = open.model<PuzzleModel>();
            for (int index = 0; index < 3; ++index) {
                QTRY_VERIFY_WITH_TIMEOUT(puzzles->isReady(), patience);
                boards << text(puzzles->puzzle().board);
                open.click("showAnswer");
                QVERIFY(open.spoken("comment").startsWith("The answer: ") &&
                        !puzzles->feedback().isEmpty());
                open.click("nextPuzzle");
            }
            QCOMPARE(open.textOf("puzzles"), "Three more puzzles");
            QTRY_VERIFY(!open.model<PuzzleModel>());
        }
        QCOMPARE(boards.size(), 6);
    }

    void aChapterIsPlayedFromItsIdeaToItsGame_data() { InputDriver::addRows(); }
    void aChapterIsPlayedFromItsIdeaToItsGame()
    {
        const QTemporaryDir dir;
        const CoursePlayer student;
        {
            OpenGame open({.dataDir = dir.path()});
            open.settings().setAnimation(Animation::Off);
            const InputDriver input(open);
            open.perform("F2");
            input.use("continueCourse");
            open.settle();
            input.move(Direction::Up);
            QCOMPARE(open.spoken("comment"), "Try another move. Up pulls 256 away from its edge.");
            for (const Puzzle& step : lessonOf(Chapter::Corner)) {
                open.settle();
                QCOMPARE(open.shownPosition(), text(step.board));
                input.move(step.best());
                input.use("nextPuzzle");
            }
            for (int mission = 0; mission < 2; ++mission) {
                open.settle();
                QTRY_COMPARE(open.window()->findChildren<MissionModel*>().size(), 1);
                auto* run = open.model<MissionModel>();
                while (!run->hasSucceeded()) {
                    if (run->isPlayable())
                        input.move(student.choose(run->shownBoard()));
                    else
                        input.use("restart");
                }
                QVERIFY(open.spoken("comment").startsWith("Mission complete"));
                input.use("leadOn");
            }
            QCOMPARE(open.spoken("goal"), "Keep a corner: Make the 512 tile");
            while (open.game().board().highestTile().value() < 512) {
                if (open.game().isOver())
                    open.session().startNewGame({.position = gameStartOf(Chapter::Corner)});
                open.session().play(student.choose(open.game().board()));
            }
            QCOMPARE(open.spoken("milestone"), "Chapter complete!");
        }
        OpenGame open({.dataDir = dir.path()});
        open.perform("F2");
        QCOMPARE(open.textOf("continueCourse"), "Continue: The idea");
        QVERIFY(open.shows("step:4") && !open.shows("tick"));
        open.click("chapter:0:heading");
        QCOMPARE(open.items("tick").size(), 4);
    }

    void aChaptersGameIsCoachedWhateverTheSettings()
    {
        OpenGame open;
        for (const char* step : {"F2", "chapter:2:heading", "step:11", "Up"})
            open.perform(step);
        QTRY_VERIFY_WITH_TIMEOUT(open.shows("mistakeCard"), patience);
        QVERIFY(!open.settings().coachesGames());
    }

    void theTicksOfTheReleasedCourseCarryOver()
    {
        const QTemporaryDir dir;
        QVERIFY(QFile::copy(samplePath("learning-v1.txt"), dir.filePath("learning.txt")));
        OpenGame open({.dataDir = dir.path()});
        open.perform("F2");
        QVERIFY(isTicked(open, 0));
        QCOMPARE(open.textOf("continueCourse"), "Continue: Hold the corner");
    }

    void aFailedMissionPointsToItsMoveAndLeadsBackThere()
    {
        OpenGame open;
        for (const char* step : {"F2", "step:1", "T"})
            open.perform(step);
        QTRY_VERIFY_WITH_TIMEOUT(open.shows("betterArrow"), patience);
        QVERIFY(open.spoken("comment").contains("Hint: move"));
        open.press(Direction::Up);
        QVERIFY(open.spoken("announcement").contains("Bring it back with this move."));
        const auto* run = open.model<MissionModel>();
        for (const Direction direction : {Direction::Right, Direction::Up, Direction::Left}) {
            if (run->isPlayable())
                open.press(direction);
        }
        QCOMPARE(
            open.spoken("comment"),
            "A large tile lost its place. It slipped at move 1. Up pulls 128 out of its corner.");
        QCOMPARE(open.textOf("leadOn"), "Retry from move 1");
        open.perform("Return");
        QVERIFY(run->isPlayable() && run->shownBoard() == allMissions().front().start() &&
                !isTicked(open, 1));
    }

    void aFailedEndgamePointsToItsMove()
    {
        OpenGame open;
        for (const char* step : {"F2", "chapter:5:heading", "step:21"})
            open.perform(step);
        const auto* drill = open.model<EndgameModel>();
        QTRY_VERIFY_WITH_TIMEOUT(drill->isPlayable(), patience);
        EndgameSolver solver({});
        while (drill->slip() == 0) {
            if (!drill->isPlayable())
                open.click("restart");
            const Solution solution =
                solver.solve(drill->shownBoard(), endgameStarts.front().problem())
                    .value_or(Solution());
            QSignalSpy slides(drill, &BoardModel::slid);
            open.press(std::ranges::min(allDirections, {}, [&](Direction way) {
                return solution.chances.at(static_cast<std::size_t>(way)).value_or(2);
            }));
            QVERIFY(!slides.isEmpty() || slides.wait(patience));
        }
        const int slip = drill->slip();
        QVERIFY(open.spoken("comment").contains(QString("It slipped at move %1, from ").arg(slip)));
        open.click("leadOn");
        QVERIFY(drill->isPlayable() && drill->moveCount() == slip - 1);
    }

    void anEndgameGivesTheExactChanceAfterEveryMove()
    {
        OpenGame open({.windowSize = {390, 844}});
        open.settings().setAnimation(Animation::Off);
        open.perform("F2");
        QTRY_VERIFY(open.textOf("trend").startsWith("Finish a game"));
        const Snapshot files = allButLearning(open);
        open.click("chapter:5:heading");
        open.click("step:21");
        // Made while it is still being solved.
        for (const char* key : {"Down", "U"})
            open.perform(key);
        open.press(Direction::Down);
        QTRY_VERIFY_WITH_TIMEOUT(open.spoken("comment").contains("Down kept "), patience);
        open.click("takeBack");
        QCOMPARE(open.shownPosition(), text(endgameStarts.front().board()));
        open.swipe(Direction::Up);
        QCOMPARE(open.spoken("comment"), "99% to make 64. Up would move a large tile.");

        const auto* drill = open.model<EndgameModel>();
        while (drill->isPlayable()) {
            open.key(Qt::Key_T);
            QSignalSpy slides(drill, &BoardModel::slid);
            open.press(static_cast<Direction>(drill->bestDirection()));
            QVERIFY(!slides.isEmpty() || slides.wait(patience));
        }
        QVERIFY(open.spoken("comment").endsWith(drill->hasSucceeded()
                                                    ? "your moves kept 100% of your chances."
                                                    : "The new tiles fell badly."));
        open.click("restart");
        QVERIFY(drill->isPlayable());
        open.click("back");
        // With hints it does not count.
        QVERIFY(!isTicked(open, 21));
        QCOMPARE(allButLearning(open), files);
    }

    void aHintSaysWhyAndMarksTheTile()
    {
        OpenGame open({.position = "0,0,0,0/0,0,0,0/8,4,2,0/512,256,128,64"});
        open.key(Qt::Key_T);
        QTRY_COMPARE_WITH_TIMEOUT(open.shows("hintRemark"), true, patience);
        QCOMPARE(open.textOf("hintRemark"), "Right keeps 512 in a corner.");
        QVERIFY(open.spoken("announcement").contains("Right keeps 512 in a corner."));
        open.settle();
        QCOMPARE(open.spotlitCells(), QList{12});
        open.press(Direction::Right);
        QVERIFY(open.spotlitCells().isEmpty());
    }
};

TWENTY48_SUITE(LearningTest)
#include "tst_learning.moc"
