#include "app/gui/learn/endgame_model.h"
#include "app/gui/review/review_model.h"
#include "core/learning/course.h"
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
        QVERIFY(open.spoken("comment").startsWith("Best"));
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
        input.use("drills");
        open.settle();
        QCOMPARE(open.textOf("step"), "1/1");
        QCOMPARE(open.shownPosition(), text(first));
        input.move(answer);
        input.use("nextPuzzle");
        QVERIFY(open.texts().contains("All solved"));
        QCOMPARE(allButLearning(open), files);
    }

    void theWholeCourseIsPlayedAndRemembered_data() { InputDriver::addRows(); }

    void theWholeCourseIsPlayedAndRemembered()
    {
        const QTemporaryDir dir;
        {
            OpenGame open({.dataDir = dir.path()});
            const InputDriver input(open);
            open.perform("F2");
            input.use("lesson:0");
            open.settle();
            input.move(Direction::Up);
            QCOMPARE(open.spoken("comment"), "Try another move. Up pulls 256 away from its edge.");
            for (const Lesson lesson : allLessons) {
                for (const Puzzle& step : stepsOf(lesson)) {
                    open.settle();
                    QCOMPARE(open.shownPosition(), text(step.board));
                    input.move(step.best());
                    input.use("nextPuzzle");
                }
            }
            QVERIFY(open.shows("learnPage"));
            QCOMPARE(open.game().moveCount(), 0);
        }
        OpenGame open({.dataDir = dir.path()});
        open.perform("F2");
        for (const char* lesson : {"lesson:0", "lesson:3"})
            QVERIFY(open.item(lesson)->property("isDone").toBool());
    }

    void aSkippedLessonIsNotDone()
    {
        OpenGame open;
        for (const char* step :
             {"F2", "lesson:0", "Left", "Return", "nextPuzzle", "T", "Down", "Return", "back"})
            open.perform(step);
        QVERIFY(!open.item("lesson:0")->property("isDone").toBool());
    }

    void anEndgameGivesTheExactChanceAfterEveryMove()
    {
        OpenGame open({.windowSize = {390, 844}});
        open.settings().setAnimation(Animation::Off);
        open.perform("F2");
        QTRY_VERIFY(open.textOf("trend").startsWith("Finish a game"));
        const Snapshot files = allButLearning(open);
        open.click("endgame:0");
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
        QVERIFY(open.spoken("comment").endsWith("your moves kept 100% of your chances."));
        open.click("restart");
        QVERIFY(drill->isPlayable());
        open.click("back");
        // With hints it does not count.
        QVERIFY(!open.item("endgame:0")->property("isDone").toBool());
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
        const QRectF corner = OpenGame::rectOf(open.items("cell").at(12));
        QVERIFY(OpenGame::rectOf(open.item("mark")).contains(corner));
        open.press(Direction::Right);
        QVERIFY(!open.shows("mark"));
    }
};

TWENTY48_SUITE(LearningTest)
#include "tst_learning.moc"
