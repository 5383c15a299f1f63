#include "app/gui/review/review_model.h"
#include "app/storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/window/input_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// By a player who gets some moves right.
void loseAGame(OpenGame& open)
{
    const Game lost = coachedGame(open.game().setup(), 1000, 70);
    for (const Move& move : lost.moves())
        open.session().play(move.direction);
}

bool finishesReview(const OpenGame& open)
{
    return QTest::qWaitFor([&open] { return open.shows("verdict") && !open.shows("progress"); },
                           120'000);
}

int positionOf(const OpenGame& open)
{
    return open.item("chart")->property("value").toInt();
}

bool showsBoardAfter(const OpenGame& open, const Game& game, int moves)
{
    open.settle();
    return positionOf(open) == moves && open.shownPosition() == text(game.stateAfter(moves).board);
}

QString directionOf(const OpenGame& open, const QString& arrow)
{
    const QPoint offset = open.centreOf(arrow) - open.centreOf("board");
    if (std::abs(offset.x()) > std::abs(offset.y()))
        return offset.x() < 0 ? "left" : "right";
    return offset.y() < 0 ? "up" : "down";
}

} // namespace

class ReviewPageTest : public QObject {
    Q_OBJECT

private slots:
    void aLostGameLeadsToPlayingOnFromItsWorstMove_data() { InputDriver::addRows(); }

    void aLostGameLeadsToPlayingOnFromItsWorstMove()
    {
        OpenGame open;
        const InputDriver input(open);
        loseAGame(open);
        const Journal original = open.session().journal();
        const QString name = open.session().name();
        const QJsonObject expected = runForJson(open.dataDir(), {"review"});
        const int worst = expected["costliest"][0].toInt();
        const QJsonValue move = expected["moves"][worst - 1];

        input.use("review");
        QVERIFY(finishesReview(open));
        open.settle();
        const int shown = open.item("moment")->property("current").toInt() + 1;
        QVERIFY(expected["key_moments"].toArray().contains(shown));
        QCOMPARE(open.shownPosition(), text(original.game().turn(shown).before));
        QCOMPARE(open.spoken("accuracy"),
                 QString("Accuracy: %1%").arg(static_cast<int>(expected["accuracy"].toDouble())));
        QVERIFY(open.textOf("verdict").startsWith("Better moves could have saved"));

        input.use("allMoves");
        input.use("costlyMove", 1);
        QVERIFY(showsBoardAfter(open, original.game(), expected["costliest"][1].toInt() - 1));
        input.use("costlyMove", 0);
        QVERIFY(open.spoken("announcement").startsWith(QString("Move %1: ").arg(worst)));
        QCOMPARE(directionOf(open, "playedArrow"), move["played"].toString());
        QCOMPARE(directionOf(open, "betterArrow"), move["best"].toString());

        input.use("tryAgain");
        QCOMPARE(open.textOf("variant"), "4×4 Classic · Practice");
        QCOMPARE(open.game().score(), original.game().stateAfter(worst - 1).score);
        const Direction better =
            directionNames.find(move["best"].toString().toStdString()).value_or(Direction::Left);
        input.move(better);
        QCOMPARE(open.game().moveCount(), worst);
        QVERIFY(open.viewCatchesUp());
        QCOMPARE(open.session().library().journalOf(name).text(), original.text());
    }

    void theReplayStepsScrubsAndPlaysByTouch()
    {
        OpenGame open({.windowSize = {360, 640}});
        loseAGame(open);
        const Game& game = open.game();
        open.click("review");
        QVERIFY(finishesReview(open));
        open.click("allMoves");
        open.settle();

        const QRect chart = OpenGame::rectOf(open.item("chart")).toRect();
        open.touch().press(0, chart.center());
        for (int x = chart.center().x(); x > chart.left() - 10; x -= 10)
            open.touch().move(0, {x, chart.center().y()});
        open.touch().release(0, {chart.left() - 10, chart.center().y()});
        QVERIFY(showsBoardAfter(open, game, 0));
        open.tap(chart.center());
        const int middle = positionOf(open);
        QVERIFY(std::abs(2 * middle - game.moveCount()) < 4 && showsBoardAfter(open, game, middle));

        for (const char* button : {"next", "next", "previous"})
            open.tap(open.centreOf(button));
        QVERIFY(showsBoardAfter(open, game, middle + 1));
        open.tap(open.centreOf("nextFlagged"));
        QVERIFY(positionOf(open) > middle + 1 && open.shows("betterArrow"));

        const int flagged = positionOf(open);
        open.tap(open.centreOf("playReplay"));
        QTRY_VERIFY(positionOf(open) > flagged + 1);
        open.device()->setProperty("inBackground", true);
        QCOMPARE(open.spoken("playReplay"), "Play");
    }

    void theReplayFollowsTheKeys()
    {
        OpenGame open;
        loseAGame(open);
        const Game& game = open.game();
        open.perform("Ctrl+R");
        // A player who has taken the cursor keeps it when the review ends.
        open.key(Qt::Key_Left);
        open.key(Qt::Key_Home);
        const auto* review = open.model<ReviewModel>();
        QTRY_VERIFY_WITH_TIMEOUT(review->isComplete(), 120'000);
        for (const int key :
             {Qt::Key_Comma, Qt::Key_Period, Qt::Key_Period, Qt::Key_Period, Qt::Key_U})
            open.key(key);
        QVERIFY(showsBoardAfter(open, game, 2));
        open.key(Qt::Key_R);
        QVERIFY(open.spoken("announcement").startsWith("Row 1: "));

        open.key(Qt::Key_End);
        QVERIFY(!open.item("tryAgain")->isEnabled() && !open.shows("playedArrow"));
        open.key(Qt::Key_BracketLeft);
        QVERIFY(open.shows("betterArrow"));
        open.key(Qt::Key_End);
        open.key(Qt::Key_Comma);
        open.key(Qt::Key_Comma);
        open.key(Qt::Key_Space);
        QTRY_COMPARE(open.spoken("comment"),
                     QString("Game over. After %1 moves.").arg(game.moveCount()));
        open.key(Qt::Key_Escape);
        open.key(Qt::Key_Up);
        open.key(Qt::Key_Up);
        QCOMPARE(review->turningPoints().indexOf(open.item("moment")->property("current").toInt()),
                 0);
        open.key(Qt::Key_Down);
        QCOMPARE(review->turningPoints().indexOf(open.item("moment")->property("current").toInt()),
                 1);
        open.key(Qt::Key_Escape);
        QVERIFY(open.shows("endPanel") && !game.isAssisted());
    }

    void resultsFillInAndCanBeStoppedAndResumed()
    {
        OpenGame open;
        const QString file = open.dataDir() + "/long.vrs";
        const Game game = coachedGame(GameSetup::dealt({Shape::square(5), {}}, 1), 30'000);
        writeFile(file, verseReplayOf(game).toUtf8());
        open.session().open(GameFile::read(file));
        const auto known = [&open] { return open.textOf("verdict").section(u' ', -4, -4).toInt(); };
        open.perform("Ctrl+R");
        QTRY_VERIFY(known() > 0);
        QVERIFY(open.spoken("accuracy").endsWith(u'%'));
        open.tap(open.centreOf("cancelReview"));
        const int stoppedAt = known();
        QTest::qWait(250);
        QCOMPARE(open.textOf("verdict"),
                 QString("Analysis paused: %1 of %2 moves.").arg(stoppedAt).arg(game.moveCount()));
        open.tap(open.centreOf("resumeReview"));
        QTRY_VERIFY(known() > stoppedAt);

        open.perform("Ctrl+R");
        QTRY_VERIFY(known() > 0);
        const QPointer<QQuickItem> page = open.item("reviewPage");
        const QPointer<ReviewModel> review = page->findChild<ReviewModel*>();
        QVERIFY(review);
        open.key(Qt::Key_Escape);
        QVERIFY(!review || !review->isRunning());
        QTRY_VERIFY(!page);
    }

    void aPastGameIsReviewedFromTheHistory()
    {
        OpenGame open({.position = aboutToLose});
        open.press(Direction::Left);
        open.perform("Ctrl+N");
        const QString current = text(open.game().board());
        open.choose("history");
        QTRY_COMPARE(open.items("more").size(), 2);
        open.click("more");
        open.click("review");
        QVERIFY(finishesReview(open));
        QCOMPARE(open.spoken("comment"),
                 "Move 1 lost the game. Blunder. Left ends the game, whatever tile comes.");
        open.perform("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), aboutToLose);
        open.click("back");
        QVERIFY(open.shows("historyPage"));
        QCOMPARE(text(open.game().board()), current);

        open.click("more");
        open.click("review");
        // It has been saved.
        QVERIFY(open.shows("verdict") && !open.shows("progress"));
        open.click("tryAgain");
        QVERIFY(open.viewCatchesUp());
        QCOMPARE(open.shownPosition(), aboutToLose);
    }
};

TWENTY48_SUITE(ReviewPageTest)
#include "tst_review_page.moc"
