#include "app/base/calendar.h"
#include "tests/support/suite.h"
#include "tests/support/window/input_driver.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Up is a mistake, and Right is the best move.
const QString tidy = "0,0,0,0/2,0,0,0/4,8,32,0/256,128,64,32";

bool stops(const OpenGame& open)
{
    return QTest::qWaitFor([&open] { return open.shows("mistakeCard"); }, 60'000);
}

} // namespace

class CoachedGameTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsExplainedAndTakenBack_data() { InputDriver::addRows(); }

    void aMistakeIsExplainedAndTakenBack()
    {
        OpenGame open({.position = tidy, .guardsRecords = true});
        const InputDriver input(open);
        for (const char* name : {"menu", "learn", "coachGames", "back"})
            input.use(name);
        open.settle();
        input.move(Direction::Up);
        QVERIFY(stops(open));
        QCOMPARE(open.textOf("mistake"), "Mistake. Up pulls 256 out of its corner.");
        QCOMPARE(open.spoken("announcement"),
                 open.textOf("mistake") + " Take it back, or play on.");
        open.settle();
        QCOMPARE(open.spotlitCells(), QList{8});

        // The swipe that was already on its way.
        input.move(Direction::Down);
        QVERIFY(open.shows("mistakeCard") && open.game().moveCount() == 1);
        input.use("takeBack");
        QCOMPARE(text(open.game().board()), tidy);
        QVERIFY(!open.shows("mistakeCard") && open.spotlitCells().isEmpty());
        input.move(Direction::Right);
        QCOMPARE(open.game().moveCount(), 1);
    }

    void thePlayerMayPlayOn_data() { InputDriver::addRows(); }

    void thePlayerMayPlayOn()
    {
        OpenGame open({.position = tidy});
        const InputDriver input(open);
        open.settings().setCoachesGames(true);
        open.settle();
        input.move(Direction::Up);
        QVERIFY(stops(open));
        if (input.touches())
            input.use("playOn");
        else
            open.key(Qt::Key_Escape);
        input.move(Direction::Down);
        QCOMPARE(open.game().moveCount(), 2);
    }

    void theMoveThatEndsTheGameIsOfferedBackToo()
    {
        OpenGame open({.position = aboutToLose});
        open.settings().setCoachesGames(true);
        open.press(Direction::Left);
        QVERIFY(stops(open));
        QCOMPARE(open.textOf("mistake"), "Blunder. Left ends the game, whatever tile comes.");
        open.click("playOn");
        QVERIFY(open.shows("endPanel"));
    }

    void aMistakeIsCaughtThoughThePlayerHasMovedOn()
    {
        OpenGame open({.position = tidy});
        open.settings().setCoachesGames(true);
        // With no event in between, so the coach cannot have answered.
        open.session().play(Direction::Up);
        open.session().play(Direction::Down);
        QVERIFY(stops(open));
        QVERIFY(open.textOf("mistake").startsWith("Move 1: Mistake."));
        open.key(Qt::Key_U);
        QCOMPARE(text(open.game().board()), tidy);
    }

    void aStopMakesTheGameAssistedButNeverComesInTheDailyChallenge()
    {
        OpenGame open({.guardsRecords = true});
        open.settings().setCoachesGames(true);
        const auto playUntilStopped = [&open] {
            for (int move = 0; !open.game().isOver() && !open.shows("mistakeCard"); ++move) {
                open.session().play(allDirections.at(move * 7 / 3 % 4));
                QTest::qWait(5);
            }
        };
        open.session().startNewGame({.seed = 1});
        playUntilStopped();
        QVERIFY(stops(open) && open.game().isAssisted());

        open.session().playDaily(today());
        playUntilStopped();
        QVERIFY(open.shows("endPanel") && !open.game().isAssisted());
    }
};

TWENTY48_SUITE(CoachedGameTest)
#include "tst_coached_game.moc"
