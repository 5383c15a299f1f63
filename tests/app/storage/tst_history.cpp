#include "core/game/statistics.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// The game in progress, as it would be after an export and an import.
Journal exported(const OpenSession& open)
{
    return open.session.journal().ownedBy(false);
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void aReplacedGameCanBeResumed()
    {
        const QTemporaryDir dir;
        QString first;
        {
            OpenSession open(dir);
            playMoves(open.session, 12);
            first = open.name();
            open.profile.settings().setShape(Shape::square(5));
            open.session.startNewGame();
        }
        OpenSession(dir).session.resume(first);
        const OpenSession open(dir);
        QCOMPARE(open.game().moveCount(), 12);
        QCOMPARE(open.archive().games.size(), 1U);
    }

    void onlyGamesWithNoMovesAreDropped()
    {
        const QTemporaryDir dir;
        const QString dealt = text(OpenSession(dir).game().board());
        OpenSession open(dir);
        QCOMPARE(text(open.game().board()), dealt);
        open.session.startNewGame();
        QCOMPARE(open.archive().games.size(), 1U);
        playMoves(open.session, 1);
        open.session.undo();
        open.profile.settings().setShape(Shape::square(5));
        open.session.startNewGame();
        QCOMPARE(open.archive().games.size(), 2U);
    }

    void aGameLostTwiceCountsOnce()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.position = board(aboutToLose)}});
        open.session.play(Direction::Left);
        open.session.undo();
        open.session.play(Direction::Left);
        QVERIFY(open.game().isOver());
        QCOMPARE(Statistics::of(open.archive()).totals.games, 1);
    }

    void whatCameBeforeTheAssistanceStillCounts()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.seed = 1}});
        playMoves(open.session, 30);
        const Score own = open.game().score();
        for (int count = 0; count < 15; ++count)
            open.session.undo();
        for (const Direction direction : {Direction::Down, Direction::Left})
            open.session.play(direction);
        playMoves(open.session, 60);
        QVERIFY(open.game().isAssisted() && open.game().score() > own);
        const Score helped = open.game().score();
        open.session.startNewGame();
        QCOMPARE(open.session.bests().unassisted.score, own);
        QCOMPARE(open.session.bests().assisted.score, helped);
    }

    void deletingCostsNoRecordEvenWithoutTheCaches()
    {
        const QTemporaryDir dir;
        Score best = 0;
        {
            OpenSession open(dir, {GameRequest{.seed = 1}});
            playMoves(open.session, 50);
            best = open.game().score();
            const QString path = open.path();
            open.session.remove(open.name());
            QVERIFY(!QFile::exists(path));
            open.session.remove(open.name());
        }
        QVERIFY(QFile::remove(dir.filePath("records.cache")));
        const OpenSession open(dir);
        QCOMPARE(open.session.bests().unassisted.score, best);
        QCOMPARE(Statistics::of(open.archive()).totals.moves, 50);
        QCOMPARE(open.archive().games.size(), 1U);
    }

    void anImportEntersNoRecordAndIsKeptOnce()
    {
        const QTemporaryDir theirs;
        OpenSession other(theirs, {GameRequest{.seed = 1}});
        playMoves(other.session, 50);

        const QTemporaryDir dir;
        OpenSession open(dir, {.file = exported(other)});
        QCOMPARE(text(open.game().board()), text(other.game().board()));
        playMoves(open.session, 5);
        open.session.startNewGame();
        QCOMPARE(open.session.bests().unassisted.score, 0);
        open.session.open(exported(other));
        QCOMPARE(open.game().moveCount(), 55);
        QCOMPARE(open.archive().games.size(), 1U);
        QCOMPARE(Statistics::of(open.archive()).totals.games, 0);
    }

    void aLongerExportReplacesItsEarlierImport()
    {
        const QTemporaryDir theirs;
        OpenSession other(theirs, {GameRequest{.seed = 1}});
        playMoves(other.session, 10);
        const QTemporaryDir dir;
        OpenSession open(dir, {.file = exported(other)});
        playMoves(other.session, 10);
        for (int count = 0; count < 2; ++count) {
            open.session.open(exported(other));
            QCOMPARE(open.game().moveCount(), 20);
            QCOMPARE(open.archive().games.size(), 1U);
        }
    }

    void launchReadsNoPastGame()
    {
        const QTemporaryDir dir;
        QString past;
        Score best = 0;
        {
            OpenSession open(dir, {GameRequest{.seed = 1}});
            playMoves(open.session, 50);
            past = open.path();
            best = open.game().score();
            open.session.startNewGame();
        }
        writeFile(past, "unreadable");
        const OpenSession open(dir, {.scansLater = true});
        QVERIFY(!open.library.lastScan());
        QCOMPARE(open.session.bests().unassisted.score, best);
    }
};

TWENTY48_SUITE(HistoryTest)
#include "tst_history.moc"
