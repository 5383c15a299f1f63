#include "app/coaching/backlog_reviewer.h"
#include "app/storage/game_file.h"
#include "core/learning/trend.h"
#include "tests/support/faults/faulty_disk.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/program.h"
#include "tests/support/saved_files.h"
#include "tests/support/simulated_players.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

void playBadly(Session& session, Seed seed)
{
    session.startNewGame({.seed = seed});
    const Game game = simulatedGame(Strategy::MostPoints, seed);
    for (const Move& move : game.moves())
        session.play(move.direction);
}

LearningLog logIn(const QTemporaryDir& dir)
{
    OpenSession open(dir);
    return open.library.learningLog();
}

QByteArray sampleLog()
{
    return readFile(samplePath("learning-v1.txt"));
}

/// All that the learning page shows of it.
QString gistOf(const LearningLog& log)
{
    QStringList gist;
    for (const ReviewedGame& game : log.recentGames(10))
        gist << QString("%1 %2%").arg(game.moves).arg(game.accuracy);
    for (const HabitCount& each : commonestHabitsOf(log.recentGames(10)))
        gist << QString("habit %1×%2").arg(static_cast<int>(each.habit)).arg(each.count);
    for (const Puzzle& drill : log.unsolvedDrills())
        gist << text(drill.board);
    gist << QString("%1 %2").arg(log.puzzlesTriedSince(0)).arg(log.isSolved("corner"));
    return gist.join(u';');
}

} // namespace

class LearningLogTest : public QObject {
    Q_OBJECT

private slots:
    void theBacklogReviewsOnlyThePlayersOwnPastGamesAndEachOnce()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        playBadly(open.session, 1);
        playBadly(open.session, 2);
        open.session.open(GameFile::read(samplePath("finished-4x4-utf8.vrs")));
        open.session.startNewGame(
            {.seed = 1, .position = board("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0")});
        playMoves(open.session, 40);
        open.session.startNewGame({.seed = 1});
        playMoves(open.session, 40);

        const BacklogReviewer backlog(open.library, open.library.rescan(), open.name());
        QCOMPARE(backlog.gamesLeft(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(backlog.gamesLeft(), 0, 120'000);
        QCOMPARE(open.library.learningLog().recentGames(10).size(), 2U);
        QVERIFY(open.library.learningLog().unsolvedDrills().size() >= 2);
        QCOMPARE(BacklogReviewer(open.library, open.library.rescan(), open.name()).gamesLeft(), 0);
    }

    void aDrillReturnsUntilItIsSolved()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("learning.txt"), sampleLog());
        OpenSession open(dir);
        const std::vector<Puzzle> drills = open.library.learningLog().unsolvedDrills();
        open.library.noteAttempt(LearningLog::nameOf(drills.front()), false);
        QCOMPARE(open.library.learningLog().unsolvedDrills().back(), drills.front());
        open.library.noteAttempt(LearningLog::nameOf(drills.front()), true);
        QCOMPARE(open.library.learningLog().unsolvedDrills(),
                 std::vector(drills.begin() + 1, drills.end()));
    }

    void theSampleReadsTheSameHoweverItWasSavedOrSynced()
    {
        const auto gistOfFiles = [](const QByteArrayList& copies) {
            const QTemporaryDir dir;
            const QString path = dir.filePath("learning.txt");
            for (int copy = 0; copy < copies.size(); ++copy)
                writeFile(copy == 0 ? path : conflictPath(path, copy), copies[copy]);
            return gistOf(logIn(dir));
        };
        const QString gist = gistOfFiles({sampleLog()});
        QVERIFY2(gist.startsWith("263 72%;381 81%;300 81%;habit 2×3;4,2,4,2/8,16,8,2/") &&
                     gist.endsWith(";2 1") && gist.count(u';') == 13,
                 qPrintable(gist));

        QByteArrayList lines = sampleLog().split('\n');
        QCOMPARE(gistOfFiles({"\xEF\xBB\xBF" + lines.join("\r\n")}), gist);
        QCOMPARE(
            gistOfFiles({QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                QString(lines.join('\r')))}),
            gist);
        std::ranges::reverse(lines);
        QCOMPARE(gistOfFiles({lines.first(6).join('\n'), lines.mid(3).join('\n')}), gist);
        QCOMPARE(gistOfFiles({sampleLog() + "tried=row solved=y", "\xff\xfe\x01"}), gist);
    }

    void aGameThatIsLostAgainSoonerGetsANewReviewAndNewDrills()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        const auto review = [&] {
            const BacklogReviewer backlog(open.library, open.library.rescan(), {});
            return backlog.gamesLeft() == 1 &&
                   QTest::qWaitFor([&] { return backlog.gamesLeft() == 0; }, 120'000);
        };
        playBadly(open.session, 1);
        QVERIFY(review());
        const int firstLength = open.game().moveCount();
        while (open.game().moveCount() > 30)
            open.session.undo();
        playOn(open.session, 1000, Aim::Lose);
        QVERIFY(open.game().isOver() && open.game().moveCount() < firstLength && review());

        QCOMPARE(open.library.learningLog().recentGames(10).size(), 1U);
        QCOMPARE(open.library.learningLog().recentGames(10).front().moves, open.game().moveCount());
        QVERIFY(!open.library.learningLog().unsolvedDrills().empty());
        for (const Puzzle& drill : open.library.learningLog().unsolvedDrills()) {
            bool isInTheGame = false;
            for (int move = 0; move < open.game().moveCount(); ++move)
                isInTheGame = isInTheGame || open.game().stateAfter(move).board == drill.board;
            QVERIFY(isInTheGame);
        }
    }

    void aDamagedLineLosesNoOther()
    {
        Random random(1, 0);
        const auto linesIn = [](const QByteArray& bytes) {
            const QTemporaryDir dir;
            writeFile(dir.filePath("learning.txt"), bytes);
            return DataFolder(dir.path()).lines(List::Learning);
        };
        const std::vector<std::string> whole = linesIn(sampleLog());
        for (int round = 0; round < 100; ++round) {
            QByteArray bytes = sampleLog();
            bytes[random.below(static_cast<int>(bytes.size()))] =
                static_cast<char>(random.below(256));
            const std::vector<std::string> lines = linesIn(bytes);
            QVERIFY(lines.size() + 2 >= whole.size());
            for (const std::string& line : lines)
                QVERIFY(std::ranges::count(whole, line) > 0);
        }
    }

    void aFullDiskHoldsItBackWithAWarning()
    {
        const QTemporaryDir dir;
        {
            OpenSession open(dir);
            const FaultyDisk disk(
                dir.path(), FaultyDisk::failing(FileOperation::Write, ENOSPC, "learning.txt"));
            open.library.noteAttempt("row", true);
            QVERIFY(open.library.learningLog().isSolved("row") &&
                    !open.library.saveWarning().isEmpty());
        }
        QVERIFY(logIn(dir).isSolved("row"));
    }

    void aBackupCarriesItAndAnExportCannotOverwriteIt()
    {
        const QTemporaryDir from;
        const QTemporaryDir to;
        saveGame(from, 5);
        writeFile(from.filePath("learning.txt"), sampleLog());
        QCOMPARE(runOn(from, {"export", from.filePath("learning.txt")}).exitCode, 1);
        QCOMPARE(runOn(from, {"export", "--all", from.filePath("all.t48")}).exitCode, 0);
        QCOMPARE(runOn(to, {"play", from.filePath("all.t48")}).err, "");
        const QByteArray once = readFile(to.filePath("learning.txt"));
        runOn(to, {"play", from.filePath("all.t48")});
        QCOMPARE(readFile(to.filePath("learning.txt")), once);
        QCOMPARE(gistOf(logIn(to)), gistOf(logIn(from)));

        writeFile(from.filePath("cut.t48"),
                  readFile(from.filePath("all.t48")).replace("tried=corner", "x"));
        QVERIFY(runOn(to, {"play", from.filePath("cut.t48")}).err.contains("damaged"));
    }

    void theTrendComparesTheTwoHalves()
    {
        std::vector<ReviewedGame> games;
        for (const int accuracy : {50, 60, 70})
            games.push_back({.accuracy = accuracy});
        QVERIFY(trendOf(games).lately == 60 && !trendOf(games).earlier);
        games.push_back({.accuracy = 90});
        QVERIFY(trendOf(games).lately == 80 && trendOf(games).earlier == 55);
    }
};

TWENTY48_SUITE(LearningLogTest)
#include "tst_learning_log_linux.moc"
