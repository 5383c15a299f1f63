#include "core/notation/summary_lines.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

void undoAndGoAnotherWay(Session& session)
{
    session.undo();
    while (session.game().canRedo()) {
        const Direction undone = session.game().moves().back().direction;
        session.play(static_cast<Direction>((static_cast<int>(undone) + 1) % 4));
        if (session.game().canRedo())
            session.play(static_cast<Direction>((static_cast<int>(undone) + 2) % 4));
    }
}

} // namespace

class BestTest : public QObject {
    Q_OBJECT

private slots:
    void undosAndHintsCountForBestButNotForTheStrictRecord()
    {
        const QTemporaryDir dir;
        std::optional<OpenSession> open(std::in_place, dir, Launch{GameRequest{.seed = 1}});
        playOn(open->session, 12);
        const Score strict = open->game().score();
        undoAndGoAnotherWay(open->session);
        open->session.noteAdvice(open->session.game().board());
        playOn(open->session, 40);
        const Score reached = open->game().score();
        QVERIFY(open->game().isAssisted() && reached > strict);
        QCOMPARE(open->session.playerBest().score, reached);

        const QString name = open->name();
        open->session.startNewGame();
        open->session.remove(name);
        open.reset();
        QFile::remove(dir.filePath("records.cache"));
        open.emplace(dir);
        QCOMPARE(open->session.playerBest().score, reached);
        QCOMPARE(open->session.bests().unassisted.score, strict);
    }

    void autoplayRetriesAndChosenPositionsDoNot()
    {
        const QTemporaryDir dir;
        std::optional<OpenSession> open(std::in_place, dir, Launch{GameRequest{.seed = 1}});
        playOn(open->session, 12);
        const Peak own = open->session.playerBest();
        open->session.noteAutoplay();
        playOn(open->session, 40);
        open.emplace(dir);
        QCOMPARE(open->session.playerBest(), own);

        open->session.retry(open->session.journal(), 50);
        playOn(open->session, 2000, Aim::Lose);
        QVERIFY(open->game().isOver() && open->session.describeBrokenRecords().isEmpty());
        open->session.startNewGame({.position = board(winAndLose)});
        open->session.play(Direction::Left);
        open->session.keepGoing();
        QVERIFY(open->game().isOver() && open->session.describeBrokenRecords().isEmpty());
        QCOMPARE(open->session.playerBest(), own);
    }

    void aChosenPositionIsNoWinEvenWhenRetried()
    {
        const QTemporaryDir dir;
        OpenSession open(dir, {GameRequest{.position = board(aboutToWin)}});
        open.session.play(Direction::Left);
        open.session.retry(open.session.journal(), 0);
        open.session.play(Direction::Left);
        const Totals totals = Statistics::of(open.archive()).totals;
        QCOMPARE(totals.games, 2);
        QCOMPARE(totals.wins, 0);
    }

    void theRecordThatIsNamedIsTheOneShown()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        Seed seed = 0;
        const auto lose = [&open, &seed](int goodMoves, bool takesHint) {
            open.session.startNewGame({.seed = ++seed});
            if (takesHint)
                open.session.noteAdvice(open.session.game().board());
            playOn(open.session, goodMoves);
            playOn(open.session, 2000, Aim::Lose);
            return open.session.describeBrokenRecords();
        };
        QCOMPARE(lose(300, true), "New best score, and your first 512!");
        QCOMPARE(open.session.playerBest().score, open.game().score());
        QCOMPARE(lose(100, false), QString());
        QCOMPARE(lose(200, true), QString());
        QCOMPARE(lose(0, false), QString());
    }

    void cachesFromBeforeBestWasKeptAreBroughtUpToDate()
    {
        const QTemporaryDir dir;
        Score reached = 0;
        {
            OpenSession open(dir, {GameRequest{.seed = 1}});
            open.session.noteAdvice(open.session.game().board());
            playOn(open.session, 40);
            reached = open.game().score();
            open.session.startNewGame();
            open.library.flush();
            // The cache trusts no file that has only just been written.
            QTest::qWait(50);
            open.archive();
        }
        for (const char* name : {"summaries.cache", "records.cache"}) {
            Summaries list = parseSummaries(readFile(dir.filePath(name)).toStdString());
            QVERIFY2(std::ranges::any_of(list, &GameSummary::isAssisted), name);
            for (SharedSummary& game : list) {
                game.set(&GameSummary::assistedPlayerPeak, std::nullopt);
                game.set(&GameSummary::seed, std::nullopt);
            }
            writeFile(dir.filePath(name), QByteArray::fromStdString(formatSummaries(list)));
        }
        QCOMPARE(OpenSession(dir).session.playerBest().score, reached);
    }
};

TWENTY48_SUITE(BestTest)
#include "tst_best.moc"
