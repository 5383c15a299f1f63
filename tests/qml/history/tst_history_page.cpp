#include "app/gui/history/history_model.h"
#include "app/messages/wording.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Leaves a game of 30 moves behind, and one of 10 in progress. Returns the first one's position.
QString playTwoGames(OpenGame& open)
{
    playMoves(open.session(), 30);
    QString position = text(open.game().board());
    open.click("newGame");
    playMoves(open.session(), 10);
    return position;
}

} // namespace

class HistoryPageTest : public QObject {
    Q_OBJECT

private slots:
    void closingTheWindowLosesNothing()
    {
        const QTemporaryDir dir;
        QString position;
        {
            const OpenGame open({.dataDir = dir.path()});
            QVERIFY(open.shows("tip"));
            for (const Direction direction : allDirections)
                open.swipe(direction);
            position = text(open.game().board());
            open.window()->close();
        }
        const OpenGame open({.dataDir = dir.path()});
        QCOMPARE(open.shownPosition(), position);
        QVERIFY(open.item("undo")->isEnabled());
        open.click("newGame");
        QVERIFY(!open.shows("tip"));
    }

    void aTapResumesAGame()
    {
        OpenGame open({.windowSize = {360, 640}});
        const QString position = playTwoGames(open);
        open.choose("history");
        QTRY_COMPARE(open.items("historyRow").size(), 2);
        QVERIFY(open.spoken("historyRow").contains("4×4 Classic\nUnfinished"));
        open.tap(open.centreOf("historyRow"));
        QTRY_VERIFY(open.shows("board"));
        QTRY_COMPARE(open.shownPosition(), position);
    }

    void theKeyboardResumesAGame()
    {
        OpenGame open;
        const QString position = playTwoGames(open);
        open.choose("history");
        QTRY_COMPARE(open.items("historyRow").size(), 2);
        open.key(Qt::Key_Down);
        open.key(Qt::Key_Return);
        QCOMPARE(text(open.game().board()), position);
    }

    void deletingAsksFirst()
    {
        OpenGame open;
        playTwoGames(open);
        open.choose("history");
        QTRY_COMPARE(open.items("historyRow").size(), 2);
        auto* model = open.item("historyList")->property("model").value<QAbstractItemModel*>();
        const QAbstractItemModelTester tester(model);
        for (const char* name : {"more", "delete", "reject"})
            open.click(name);
        QCOMPARE(model->rowCount(), 2);
        for (const char* name : {"more", "delete", "accept"})
            open.click(name);
        QCOMPARE(model->rowCount(), 1);
        QCOMPARE(open.game().moveCount(), 10);

        open.key(Qt::Key_Delete);
        open.click("accept");
        QCOMPARE(open.game().moveCount(), 0);
        QTRY_COMPARE(model->data(model->index(0, 0), HistoryModel::ScoreRole), "0");
        QTRY_COMPARE(open.spoken("games"), "Games: 2");
    }

    void thePagesOpenOverAndOverDuringAScan()
    {
        const QTemporaryDir dir;
        writePastGames(dir.path(), 500, 5);
        const OpenGame open({.dataDir = dir.path()});
        const QList<QStringList> pages{
            {"Ctrl+D", "todayPage"}, {"F2", "learnPage"}, {"Ctrl+L", "historyPage"}};
        for (int round = 0; round < 30; ++round) {
            open.perform(pages[round % 3][0]);
            QVERIFY(open.shows(pages[round % 3][1]));
            QTest::qWait(round % 7);
        }
        QTRY_VERIFY_WITH_TIMEOUT(open.shows("games"), 60'000);
        QCOMPARE(open.spoken("games"), "Games: 500");
    }

    void takingEveryRecordDoesNotMakeAGameTheFirst()
    {
        OpenGame open;
        playMoves(open.session(), 10);
        open.session().startNewGame({.seed = 1});
        playMoves(open.session(), 100);
        open.session().library().rescan();
        QVERIFY(!open.services().game()->isFirstGame());
    }

    void theBestFollowsAGameThatWasCopiedIn()
    {
        const QTemporaryDir dir;
        saveGame(dir, 3);
        writePastGames(dir.path(), 1, 60);
        Profile profile(dir.path());
        Library library(profile);
        Session session(library, {.scansLater = true});
        GameWindow window(session);
        const auto* game = window.services().game();
        QSignalSpy changes(game, &GameModel::changed);
        QVERIFY(session.playerBest().score < 100);
        QTRY_VERIFY(session.playerBest().score > 100);
        QVERIFY(!changes.isEmpty());
    }

    void damagedAndUnreadableFilesAreShownAndCanBeRemoved()
    {
        const QTemporaryDir dir;
        const QString path = saveGame(dir, 100);
        const Score best = OpenSession(dir).game().score();
        saveGame(dir, 3);
        writeFile(path, withLineDamaged(readFile(path), 8));
        writeFile(dir.filePath("games/newer.t48"), "twenty48-game 9");
        const OpenGame open({.dataDir = dir.path()});
        open.resize({480, 1000});
        open.perform("Ctrl+L");
        QTRY_VERIFY(open.shows("bestScore"));
        QCOMPARE(open.spoken("bestScore"), "Best: " + Wording::score(best));
        QTRY_VERIFY(!open.texts().filter("newer.t48, " + QFileInfo(path).fileName()).isEmpty());
        QTRY_COMPARE(open.items("historyRow").size(), 3);
        QVERIFY(
            open.spoken("historyRow")
                .contains(QRegularExpression(QString("^Score %1, .*\n(.*\n)*4×4 Classic\nDamaged")
                                                 .arg(Wording::score(best)))));
        for (const char* step : {"more", "review"})
            open.click(step);
        QVERIFY(open.textOf("warning").contains("first 5 moves"));
        for (const char* step : {"dismiss", "back", "more", "delete", "accept"})
            open.click(step);
        QTRY_VERIFY(open.spoken("historyRow").startsWith("newer.t48\nCannot be read"));
        for (const char* step : {"more", "delete", "accept"})
            open.click(step);
        QTRY_COMPARE(open.item("historyList")->property("count"), 1);
        QCOMPARE(snapshotOf(dir.filePath("damaged")).size(), 2);
    }

    void aFinishedGameOpensItsReview()
    {
        OpenGame open({.windowSize = {390, 844}});
        playOn(open.session(), 2000, Aim::Lose);
        open.session().startNewGame();
        open.choose("history");
        QTRY_COMPARE(open.items("historyRow").size(), 2);
        open.click("more");
        QVERIFY(!open.texts().contains("Resume"));
        open.key(Qt::Key_Escape);
        open.click("historyRow");
        QVERIFY(open.shows("reviewPage"));
        QCOMPARE(open.game().moveCount(), 0);
    }

    void theListIsSortedAndFiltered()
    {
        OpenGame open({.windowSize = {390, 844}});
        const auto play = [&open](int size, int goodMoves, int badMoves) {
            open.settings().setShape(Shape::square(size));
            open.session().startNewGame({.seed = 1});
            playOn(open.session(), goodMoves);
            playOn(open.session(), badMoves, Aim::Lose);
            // The order of the newest goes by the millisecond.
            QTest::qWait(2);
            return Wording::score(open.game().score());
        };
        const QString lost = play(4, 150, 2000);
        const QString large = play(5, 400, 0);
        const QString current = play(4, 20, 0);
        open.choose("history");
        QTRY_COMPARE(open.items("historyRow").size(), 3);
        auto* model = open.item("historyList")->property("model").value<QAbstractItemModel*>();
        const QAbstractItemModelTester tester(model);
        const auto scoresAfter = [&](const QString& control, int option) {
            open.click(control);
            open.click(QString("%1:%2").arg(control).arg(option));
            QStringList scores;
            for (int row = 0; row < model->rowCount(); ++row)
                scores << model->data(model->index(row, 0), HistoryModel::ScoreRole).toString();
            return scores;
        };
        for (const int order :
             {HistoryModel::HighestScore, HistoryModel::BestTile, HistoryModel::MostMoves})
            QCOMPARE(scoresAfter("order", order), (QStringList{large, lost, current}));
        QCOMPARE(scoresAfter("filter", HistoryModel::FirstVariant), (QStringList{lost, current}));
        QCOMPARE(scoresAfter("order", HistoryModel::Newest), (QStringList{current, lost}));

        QCOMPARE(scoresAfter("filter", HistoryModel::Unfinished), (QStringList{current, large}));
        QCOMPARE(scoresAfter("filter", HistoryModel::Won), QStringList());
        QVERIFY(open.texts().contains("There is no such game yet."));
        QCOMPARE(scoresAfter("filter", HistoryModel::All), (QStringList{current, large, lost}));
    }
};

TWENTY48_SUITE(HistoryPageTest)
#include "tst_history_page.moc"
