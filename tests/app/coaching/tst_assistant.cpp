#include "app/coaching/assistant.h"
#include "app/coaching/networks.h"
#include "app/storage/game_file.h"
#include "core/coach/level.h"
#include "core/coach/self_play.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace twenty48;
using namespace twenty48::test;

namespace {

const QString midGame = "256,64,16,4/32,16,4,0/8,2,0,0/2,0,0,0";

struct Coached : OpenSession {
    explicit Coached(const QTemporaryDir& dir, const GameRequest& request = {.seed = 1})
        : OpenSession(dir, {.newGame = request}), assistant(session, profile.settings())
    {
    }

    /// For as long as a machine under a sanitizer may need.
    [[nodiscard]] bool waitFor(const std::function<bool()>& condition) const
    {
        QDeadlineTimer deadline(120'000);
        QTimer alarm;
        alarm.start(20);
        while (!condition() && !deadline.hasExpired())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return condition();
    }

    [[nodiscard]] bool finishes() const
    {
        return waitFor([this] { return !assistant.isBusy(); });
    }

    [[nodiscard]] bool autoplaysTo(int moves)
    {
        assistant.setSpeed(AutoplaySpeed::Max);
        assistant.toggleAutoplay();
        return waitFor([&] { return game().moveCount() >= moves; });
    }

    Advice hint()
    {
        assistant.requestHint();
        return finishes() ? assistant.hint().value_or(Advice()) : Advice();
    }

    Assistant assistant;
};

} // namespace

class AssistantTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_dir;

private slots:
    void init() { m_dir.emplace(); }

    void aHintMarksTheGameAssistedButKeepsWhatCameBefore()
    {
        Score earned = 0;
        {
            Coached open(*m_dir);
            playMoves(open.session, 30);
            earned = open.game().score();
            open.assistant.requestHint();
            QVERIFY(!open.game().isAssisted());
            QVERIFY(open.hint().best);
            QCOMPARE(open.game().moveCount(), 30);
            playMoves(open.session, 30);
            QVERIFY(!open.assistant.hint());
        }
        const OpenSession reopened(*m_dir);
        QVERIFY(reopened.game().isAssisted());
        QCOMPARE(reopened.session.bests().unassisted.score, earned);
        QCOMPARE(reopened.session.bests().assisted.score, reopened.game().score());
    }

    void anEndgameGetsAQuickHintAndThenAnExactOne()
    {
        Coached open(*m_dir, {.seed = 0, .position = board(perimeterEndgame)});
        QList<bool> wereSolved;
        connect(&open.assistant, &Assistant::hintChanged, this, [&] {
            wereSolved << open.assistant.hint().value_or(Advice()).solution.has_value();
        });
        QVERIFY(open.hint().best);
        QCOMPARE(wereSolved, QList({false, true}));
    }

    void aMoveDropsAnExactHintThatIsOnItsWay()
    {
        Coached open(*m_dir, {.seed = 0, .position = board(perimeterEndgame)});
        connect(
            &open.assistant, &Assistant::hintGiven, this, [&] { playMoves(open.session, 1); },
            Qt::SingleShotConnection);
        QVERIFY(!open.hint().best);
        QCOMPARE(open.game().moveCount(), 1);

        Coach coach({}, Networks::builtIn({}));
        const Board now = open.game().board();
        QCOMPARE(open.hint(), coach.makeExact(coach.advise(now, hintBudget), now));
    }

    void theCoachCannotSeeTheTilesToCome()
    {
        Coached open(*m_dir, {.seed = 0, .position = board(midGame)});
        const Advice first = open.hint();
        QSet<QString> outcomes;
        for (Seed seed = 1; seed <= 8; ++seed) {
            open.session.startNewGame({.seed = seed, .position = board(midGame)});
            QCOMPARE(open.hint(), first);
            QVERIFY(open.autoplaysTo(1));
            open.assistant.stop();
            const Move move = open.game().moves().front();
            outcomes << QString::number(move.spawns.begin()->cell);
            QCOMPARE(move.direction, first.best);
        }
        QVERIFY(outcomes.size() > 2);
    }

    void anAnswerForAnEarlierBoardIsDropped()
    {
        Coached open(*m_dir);
        QSignalSpy hints(&open.assistant, &Assistant::hintChanged);
        // From before the search begins to after its answer is waiting.
        for (const int delayMs : {0, 1, 5, 20, 300}) {
            open.assistant.requestHint();
            QThread::msleep(delayMs);
            playMoves(open.session, 1);
            QTest::qWait(20);
        }
        QCOMPARE(hints.count(), 0);
        QVERIFY(!open.game().isAssisted());
    }

    void onlyTheLatestQuestionIsAnswered()
    {
        AsyncCoach coach;
        QList<Advice> answers;
        connect(&coach, &AsyncCoach::answered, this,
                [&answers](const Advice& advice) { answers << advice; });
        Random random(1, 0);
        for (int round = 0; round < 100; ++round) {
            coach.ask(randomBoard(random, 3), {},
                      {random.below(2) * budgetOf(Level::Deep).nodes, true});
            QThread::usleep(random.below(500));
        }
        coach.ask(board("2,4,8/4,8,16/0,0,0"), {}, hintBudget);
        QTRY_COMPARE_WITH_TIMEOUT(answers.size(), 1, 60'000);
        QCOMPARE(answers.first().best, Direction::Down);
        QTest::qWait(20);
        QCOMPARE(answers.size(), 1);
        // Closing must not wait for this.
        coach.ask(board(midGame), {}, {std::numeric_limits<int>::max(), true});
    }

    void aHintFollowsAChangeOfSize()
    {
        Coached open(*m_dir);
        for (const int size : {4, 5, 3, 8, 4}) {
            open.profile.settings().setShape(Shape::square(size));
            const std::optional<Direction> best = open.hint().best;
            QVERIFY(best && slide(open.game().board(), *best, {}).moved);
        }
    }

    void autoplayIsSavedMoveByMoveAndAssistedFromItsFirst()
    {
        Coached open(*m_dir);
        QVERIFY(open.autoplaysTo(40));
        QVERIFY(GameFile::read(open.path()).text() == open.session.journal().text());
        QCOMPARE(open.game().unassistedPeak().score, 0);
        QCOMPARE(QString::fromUtf8(readFile(open.path())).count("\nautoplay "), 1);
    }

    void whateverThePlayerDoesEndsAutoplay()
    {
        const std::vector<std::function<void(Coached&)>> actions{
            [](Coached& open) { open.session.play(Direction::Left); },
            [](Coached& open) { open.session.undo(); },
            [](Coached& open) { open.session.startNewGame(); },
            [](Coached& open) { open.assistant.requestHint(); },
            [](Coached& open) { open.assistant.toggleAutoplay(); }};
        Coached open(*m_dir);
        for (const auto& action : actions) {
            QVERIFY(open.autoplaysTo(open.game().moveCount() + 5));
            action(open);
            QVERIFY(!open.assistant.isAutoplaying());
            const Board left = open.game().board();
            QTest::qWait(50);
            QCOMPARE(text(open.game().board()), text(left));
        }
    }

    void aNewSpeedAppliesAtOnceAndIsRemembered()
    {
        Coached open(*m_dir);
        QCOMPARE(open.assistant.speed(), AutoplaySpeed::Slow);
        open.assistant.changeSpeed(-1);
        QCOMPARE(open.assistant.speed(), AutoplaySpeed::Slow);
        QElapsedTimer playing;
        playing.start();
        open.assistant.toggleAutoplay();
        QVERIFY(open.waitFor([&open] { return open.game().moveCount() == 2; }));
        QVERIFY(playing.elapsed() >= 450);
        open.assistant.changeSpeed(5);
        QVERIFY(open.waitFor([&open] { return open.game().moveCount() > 20; }));
        QCOMPARE(Settings(m_dir->filePath("settings.ini")).autoplaySpeed(), AutoplaySpeed::Max);
    }

    void autoplayGoesPast2048UnlessTheSettingEndsTheGame()
    {
        const GameRequest nearWin{.seed = 1,
                                  .position = board("1024,1024,2,2/4,8,4,8/8,4,8,4/4,8,4,8")};
        Coached open(*m_dir, nearWin);
        connect(&open.session, &Session::changed, &open.assistant,
                [&open] { QVERIFY(open.game().status() != Status::Won); });
        QVERIFY(open.autoplaysTo(2));

        open.profile.settings().setAfterWin(AfterWin::End);
        open.session.startNewGame(nearWin);
        open.assistant.toggleAutoplay();
        QVERIFY(open.finishes());
        QCOMPARE(open.game().status(), Status::Ended);
    }

    void aFinishedGameGetsNoHelp()
    {
        Coached open(*m_dir, {.position = board(aboutToLose)});
        open.session.play(Direction::Left);
        const std::string before = open.session.journal().text();
        open.assistant.requestHint();
        open.assistant.toggleAutoplay();
        QVERIFY(!open.assistant.isBusy());
        QVERIFY(open.session.journal().text() == before);
    }

    void autoplayStopsWithANoticeAtAMillionMoves()
    {
        Journal marathon({.setup = GameSetup::dealt({Shape::square(8), {}}, 1)});
        for (std::size_t turn = 0; marathon.game().moveCount() < coachMoveLimit - 3; ++turn) {
            if (!marathon.play(allDirections.at(std::array{0, 2, 1, 3}.at(turn % 4)), 0))
                QVERIFY(marathon.keepGoing(0) || !marathon.game().isOver());
        }
        Coached open(*m_dir);
        open.session.open(marathon);
        QVERIFY(open.autoplaysTo(coachMoveLimit));
        QVERIFY(!open.assistant.isAutoplaying());
        QVERIFY(open.library.takeNotices().join(u' ').contains("a million moves"));
        open.assistant.toggleAutoplay();
        QVERIFY(!open.assistant.isAutoplaying());
        playMoves(open.session, 1);
        QCOMPARE(open.game().moveCount(), coachMoveLimit + 1);
    }
};

TWENTY48_SUITE(AssistantTest)
#include "tst_assistant.moc"
