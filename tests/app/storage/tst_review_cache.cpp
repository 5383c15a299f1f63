#include "app/storage/review_cache.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/player.h"
#include "tests/support/replays.h"
#include "tests/support/simulated_players.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

bool isSame(const Review& review, const Review& other, int moves)
{
    for (int number = 1; number <= moves; ++number) {
        if (!review.move(number) || review.move(number) != other.move(number))
            return false;
    }
    return true;
}

QStringList filesIn(const DataFolder& folder)
{
    QStringList paths;
    for (QDirIterator files(folder.reviewsPath(), QDir::Files); files.hasNext();)
        paths << files.next();
    return paths;
}

} // namespace

class ReviewCacheTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewComesBackForAsMuchOfItsGameAsIsUnchanged()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        Session& session = open.session;
        const ReviewCache cache = session.library().reviewCache();
        playOn(session, 40);
        QCOMPARE(cache.load(session.journal()).knownCount(), 0);
        const Review review = reviewOf(session.game());
        cache.save(session.journal(), review);
        QVERIFY(isSame(cache.load(session.journal()), review, 40));

        playOn(session, 3);
        QCOMPARE(cache.load(session.journal()).ungradedMoves(), std::vector({43, 42, 41}));
        for (int undone = 0; undone < 4; ++undone)
            session.undo();
        QVERIFY(isSame(cache.load(session.journal()), review, 39));
        for (const Direction direction : allDirections) {
            if (session.game().canRedo() && session.game().isNewMove(direction))
                session.play(direction);
        }
        QCOMPARE(cache.load(session.journal()).knownCount(), 0);

        session.remove(QString(session.name()));
        QCOMPARE(filesIn(DataFolder(dir.path())), QStringList());
    }

    void aDamagedReviewIsIgnored()
    {
        const QTemporaryDir dir;
        const DataFolder folder(dir.path());
        const Journal journal = timedGame({}, 1, 30);
        ReviewCache(folder).save(journal, reviewOf(journal.game()));
        const QString path = filesIn(folder).value(0);
        const QByteArray whole = readFile(path);
        for (qsizetype place = 0; place < whole.size(); place += 3) {
            QByteArray changed = whole;
            changed[place] = static_cast<char>(changed[place] ^ 0x41);
            for (const QByteArray& bytes : {changed, whole.first(place)}) {
                writeFile(path, bytes);
                QCOMPARE(ReviewCache(folder).load(journal).knownCount(), 0);
            }
        }
    }

    void onlyTheLatestAreKept()
    {
        const QTemporaryDir dir;
        OpenSession open(dir);
        for (int game = 0; game < ReviewCache::mostReviews + 3; ++game) {
            open.session.startNewGame();
            playOn(open.session, 1);
            Review review(open.session.game());
            review.set(1, {});
            open.session.library().reviewCache().save(open.session.journal(), review);
        }
        QCOMPARE(filesIn(DataFolder(dir.path())).size(), ReviewCache::mostReviews);
    }

    // If this fails, the coach has changed: give ReviewCache the new signature.
    void theSignatureIsThatOfThisCoach()
    {
        quint32 signature = 0;
        const auto add = [&signature](const Game& game) {
            const Review review = reviewOf(game);
            for (int number = 1; number <= review.moveCount(); ++number) {
                const MoveReview move = review.move(number).value_or(MoveReview());
                // Coarsely, because processors may round the last digit differently.
                signature = 31 * signature + (move.playedValue >> 12) +
                            256 * static_cast<quint32>(move.reason);
            }
        };
        for (const char* start :
             {"2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2", "4096,256,0,0/8,2,0,0/0,0,0,0/0,0,0,0",
              "64,8,2/0,0,0/0,0,0", "16384,8192,1024,8/4096,2048,512,4/256,128,64,32/0,2,2,2",
              "32,8,0,0/0,0,0,0/0,0,2,0", "512,64,8,0,0/2,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0"})
            add(coachedGame({.rules = {}, .seed = 1, .start = board(start)}, 25, 100));
        QCOMPARE(signature, ReviewCache::coachSignature);
    }
};

TWENTY48_SUITE(ReviewCacheTest)
#include "tst_review_cache.moc"
