#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

class GameTest : public QObject {
    Q_OBJECT

private slots:
    // Players share seeds, so these results may never change.
    void oneSeedGivesOnePinnedGame_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("result");
        QTest::newRow("classic") << "classic" << 4
                                 << "136 1332 2,64,128,2/4,8,2,4/16,2,32,16/2,16,4,2";
        QTest::newRow("dice")
            << "dice" << 5
            << "1614 32636 2,128,8,4,2/8,32,2048,128,8/16,256,2,8,4/8,64,4,1024,32/4,16,8,2,4";
        QTest::newRow("double") << "double" << 4 << "70 1172 2,4,8,4/16,32,128,8/2,4,2,32/4,16,4,2";
        QTest::newRow("chain") << "chain" << 3 << "50 102 2,8,2/4,2,16/2,64,2";
    }

    void oneSeedGivesOnePinnedGame()
    {
        QFETCH(const QString, rules);
        QFETCH(const int, size);
        Game game(GameSetup::dealt({Shape::square(size), preset(rules)}, 2048));
        constexpr std::array round{Direction::Left, Direction::Down, Direction::Right,
                                   Direction::Up};
        for (std::size_t step = 0; !game.isOver(); ++step) {
            game.play(round.at(step % round.size()));
            game.keepGoing();
        }
        QTEST(QString("%1 %2 %3").arg(game.moveCount()).arg(game.score()).arg(text(game.board())),
              "result");
    }

    void aBlockedMoveChangesNothing()
    {
        const QString position = text(topRow("2,4,0,0"));
        Game game = gameFrom(position);
        QVERIFY(!game.play(Direction::Left));
        QCOMPARE(text(game.board()), position);
        QCOMPARE(game.moveCount(), 0);

        Game direct = gameFrom(position);
        QVERIFY(game.play(Direction::Down) && direct.play(Direction::Down));
        QCOMPARE(text(game.board()), text(direct.board()));
    }

    void chainScoresTheTilesOnTheBoard()
    {
        Game game(GameSetup::dealt({Shape::square(4), preset("chain")}, 5));
        QCOMPARE(game.score(), 2);
        for (std::size_t step = 0; step < 200; ++step) {
            game.play(allDirections.at(step % 4));
            QCOMPARE(game.score(), game.board().tileSum());
        }
        QVERIFY(game.score() > 100);
    }

    void scoresPass32Bits()
    {
        Board crowded(Shape::square(8));
        for (Cell cell = 0; cell < crowded.cellCount(); ++cell)
            crowded[cell] = Tile::fromExponent(24);
        Game game = gameFrom(text(crowded));
        game.play(Direction::Left);
        game.play(Direction::Left);
        QCOMPARE(game.score(), Score{1} << 31);
    }

    void aWinThatFillsTheBoardIsAWinFirst()
    {
        Game game = gameFrom(winAndLose);
        game.play(Direction::Left);
        QCOMPARE(game.status(), Status::Won);
        QVERIFY(!game.isOver());
        game.keepGoing();
        QCOMPARE(game.status(), Status::Stuck);
        QVERIFY(game.hasWon());
    }

    void waitsAtTheWinAndAsksOnce()
    {
        Game game = gameFrom(aboutToWin);
        game.keepGoing();
        game.play(Direction::Left);
        QCOMPARE(game.status(), Status::Won);
        QVERIFY(!game.play(Direction::Up));
        game.keepGoing();
        QVERIFY(game.play(Direction::Up).value().gained >= 2048);
        QCOMPARE(game.status(), Status::Playing);
    }

    void endsAtTheWin()
    {
        Game game = gameFrom(aboutToWin);
        game.play(Direction::Left);
        game.endAtWin();
        game.keepGoing();
        QCOMPARE(game.status(), Status::Ended);
        QVERIFY(game.isOver());
        QVERIFY(!game.play(Direction::Up));
    }

    void undoAndRedoAgreeWithAStackOfBoards()
    {
        Random random(6, 0);
        Game game(GameSetup::dealt({Shape::square(6), preset("double")}, 1));
        QList<std::pair<QString, Score>> line{{text(game.board()), 0}};
        for (int step = 0; step < 3000; ++step) {
            const int choice = random.below(12);
            if (choice == 0) {
                for (int count = random.below(step % 50 == 0 ? 60 : 6); count > 0; --count)
                    game.undo();
            } else if (choice < 3) {
                game.redo();
            } else if (game.play(allDirections.at(static_cast<std::size_t>(choice % 4))) &&
                       !game.canRedo()) {
                line.resize(game.moveCount());
                line << std::pair(text(game.board()), game.score());
            }
            game.keepGoing();
            QCOMPARE(std::pair(text(game.board()), game.score()), line.at(game.moveCount()));
        }
        QVERIFY(game.moveCount() > 200);
    }

    void onlyADifferentMoveAfterAnUndoIsAssistance()
    {
        Game game(GameSetup::dealt({Shape::square(4), preset("classic")}, 1));
        for (const Direction direction : {Direction::Left, Direction::Up, Direction::Right})
            QVERIFY(game.play(direction));
        const Game straight = game;
        QVERIFY(game.undo() && game.undo() && game.play(Direction::Up) && game.redo());
        QCOMPARE(text(game.board()), text(straight.board()));
        QVERIFY(!game.isAssisted());

        QVERIFY(game.undo() && game.undo() && game.undo() && !game.undo());
        QVERIFY(game.play(Direction::Up));
        QVERIFY(game.isAssisted() && !game.canRedo());
        QVERIFY(game.unassistedPeak() == straight.unassistedPeak());
        QCOMPARE(game.assistedPeak().score, 0);
    }

    void undoReopensAGameThatEndedAtTheWin()
    {
        Game game = gameFrom(aboutToWin);
        QVERIFY(game.play(Direction::Left) && game.endAtWin() && game.undo());
        QCOMPARE(game.status(), Status::Playing);
        QVERIFY(game.redo() && game.keepGoing() && game.undo() && game.redo());
        QCOMPARE(game.status(), Status::Playing);
    }

    void aChainThatLeapsPast2048Wins()
    {
        Game game = gameFrom(text(topRow("1024,1024,1024,1024")), "chain");
        game.play(Direction::Left);
        QCOMPARE(game.board().highestTile().value(), 4096);
        QCOMPARE(game.status(), Status::Won);
    }

    void aGameThatStartsWith2048NeverAsks()
    {
        Game game = gameFrom(text(topRow("2048,0,1024,1024")));
        QCOMPARE(game.status(), Status::Playing);
        game.play(Direction::Left);
        QCOMPARE(game.status(), Status::Playing);
    }
};

TWENTY48_SUITE(GameTest)
#include "tst_game.moc"
