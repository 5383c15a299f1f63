#include "app/coaching/hints_and_autoplay.h"
#include "app/coaching/networks.h"
#include "app/storage/game_file.h"
#include "core/coach/level.h"
#include "core/coach/self_play.h"
#include "tests/support/files.h"
#include "tests/support/open_session.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QTest>
#include <QThread>

using namespace twenty48;
using namespace twenty48::test;

namespace {

const QString midGame = "256,64,16,4/32,16,4,0/8,2,0,0/2,0,0,0";

struct Coached : OpenSession {
    explicit Coached(const QTemporaryDir& dir, const GameRequest& request = {.seed = 1})
        : OpenSession(dir, {.newGame = request}), coach(session, profile.settings())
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
        return waitFor([this] { return !coach.isBusy(); });
    }

    [[nodiscard]] bool autoplaysTo(int moves)
    {
        profile.settings().setAutoplaySpeed(AutoplaySpeed::Max);
        coach.toggleAutoplay();
        return waitFor([&] { return game().moveCount() >= moves; });
    }

    Advice hint()
    {
        coach.requestHint();
        return finishes() ? coach.hints().hint().advice : Advice();
    }

    HintsAndAutoplay coach;
};

} // namespace

class HintsAndAutoplayTest : public QObject {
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
            open.coach.requestHint();
            QVERIFY(!open.game().isAssisted());
            QVERIFY(open.hint().best);
            QCOMPARE(open.game().moveCount(), 30);
            playMoves(open.session, 30);
            QVERIFY(!open.coach.hints().hasHint());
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
        connect(&open.coach.hints(), &HintGiver::changed, this,
                [&] { wereSolved << open.coach.hints().hint().advice.solution.has_value(); });
        QVERIFY(open.hint().best);
        QCOMPARE(wereSolved, QList({false, true}));
    }

    void aMoveDropsAnExactHintThatIsOnItsWay()
    {
        Coached open(*m_dir, {.seed = 0, .position = board(perimeterEndgame)});
        connect(
            &open.coach.hints(), &HintGiver::given, this, [&] { playMoves(open.session, 1); },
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
            open.coach.stop();
            const Move move = open.game().moves().front();
            outcomes << QString::number(move.spawns.begin()->cell);
            QCOMPARE(move.direction, first.best);
        }
        QVERIFY(outcomes.size() > 2);
    }

    void anAnswerForAnEarlierBoardIsDropped()
    {
        Coached open(*m_dir);
        QList<Advice> given;
        connect(&open.coach.hints(), &HintGiver::given, this,
                [&given](const Hint& hint) { given << hint.advice; });
        // From before the search begins to after its answer is waiting.
        for (const int delayMs : {0, 1, 5, 20, 300}) {
            open.coach.requestHint();
            QThread::msleep(delayMs);
            playMoves(open.session, 1);
            QCoreApplication::processEvents();
        }
        QVERIFY(!open.game().isAssisted());
        // Answers come in order, so any earlier one would be here by now.
        const Advice latest = open.hint();
        QCOMPARE(given, QList{latest});
    }

    void onlyTheLatestQuestionIsAnswered()
    {
        CoachService coach;
        QList<Advice> answers;
        connect(&coach, &CoachService::advised, this,
                [&answers](const Advice& advice) { answers << advice; });
        Random random(1, 0);
        for (int round = 0; round < 100; ++round) {
            coach.ask(AdviceRequest{
                randomBoard(random, 3), {}, {random.below(2) * std::int64_t{640'000}, true}});
            QThread::usleep(random.below(500));
        }
        coach.ask(AdviceRequest{board("2,4,8/4,8,16/0,0,0"), {}, hintBudget});
        QTRY_VERIFY_WITH_TIMEOUT(!coach.isBusy(), 60'000);
        QCOMPARE(answers.size(), 1);
        QCOMPARE(answers.first().best, Direction::Down);
        // Closing must not wait for this.
        coach.ask(AdviceRequest{board(midGame), {}, {std::numeric_limits<int>::max(), true}});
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

    void aNewGameFreesTheNetworkUntilTheNextHint()
    {
        Coached open(*m_dir);
        QVERIFY(open.hint().best);
        const std::weak_ptr network = Networks::builtIn({});
        QVERIFY(!network.expired());
        open.profile.settings().setShape(Shape::square(5));
        QTRY_VERIFY(network.expired());
        QVERIFY(open.hint().best);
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
            [](Coached& open) { open.coach.requestHint(); },
            [](Coached& open) { open.coach.toggleAutoplay(); }};
        Coached open(*m_dir);
        for (const auto& action : actions) {
            QVERIFY(open.autoplaysTo(open.game().moveCount() + 5));
            action(open);
            QVERIFY(!open.coach.isAutoplaying());
            const Board left = open.game().board();
            // Answers come in order, so a move that was on its way would come before this.
            QVERIFY(open.hint().best);
            QCOMPARE(text(open.game().board()), text(left));
        }
    }

    void movesMadeElsewhereEndAutoplay()
    {
        Coached open(*m_dir);
        QVERIFY(open.autoplaysTo(5));
        Journal further = open.session.journal();
        QVERIFY(std::ranges::any_of(allDirections, [&further](Direction direction) {
            return further.play(direction, 0).has_value();
        }));
        writeFile(open.path(), QByteArray::fromStdString(further.text()));
        QVERIFY(
            open.waitFor([&] { return open.game().moveCount() >= further.game().moveCount(); }));
        QVERIFY(!open.coach.isAutoplaying());
    }

    void aNewSpeedAppliesAtOnceAndIsRemembered()
    {
        Coached open(*m_dir);
        QCOMPARE(open.profile.settings().autoplaySpeed(), AutoplaySpeed::Slow);
        open.coach.changeSpeed(-1);
        QCOMPARE(open.profile.settings().autoplaySpeed(), AutoplaySpeed::Slow);
        QElapsedTimer playing;
        playing.start();
        open.coach.toggleAutoplay();
        QVERIFY(open.waitFor([&open] { return open.game().moveCount() == 2; }));
        QVERIFY(playing.elapsed() >= 450);
        open.coach.changeSpeed(3);
        QVERIFY(open.waitFor([&open] { return open.game().moveCount() > 20; }));
        QCOMPARE(Settings(m_dir->filePath("settings.ini")).autoplaySpeed(), AutoplaySpeed::Max);
    }

    void autoplayGoesPast2048UnlessTheSettingEndsTheGame()
    {
        const GameRequest nearWin{.seed = 1,
                                  .position = board("1024,1024,2,2/4,8,4,8/8,4,8,4/4,8,4,8")};
        Coached open(*m_dir, nearWin);
        connect(&open.session, &Session::changed, &open.coach,
                [&open] { QVERIFY(open.game().status() != Status::Won); });
        QVERIFY(open.autoplaysTo(2));

        open.profile.settings().setAfterWin(AfterWin::End);
        open.session.startNewGame(nearWin);
        open.coach.toggleAutoplay();
        QVERIFY(open.finishes());
        QCOMPARE(open.game().status(), Status::Ended);
    }

    void aFinishedGameGetsNoHelp()
    {
        Coached open(*m_dir, {.position = board(aboutToLose)});
        open.session.play(Direction::Left);
        const std::string before = open.session.journal().text();
        open.coach.requestHint();
        open.coach.toggleAutoplay();
        QVERIFY(!open.coach.isBusy());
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
        QVERIFY(!open.coach.isAutoplaying());
        QVERIFY(open.library.takeNotices().join(u' ').contains("a million moves"));
        open.coach.toggleAutoplay();
        QVERIFY(!open.coach.isAutoplaying());
        playMoves(open.session, 1);
        QCOMPARE(open.game().moveCount(), coachMoveLimit + 1);
    }
};

TWENTY48_SUITE(HintsAndAutoplayTest)
#include "tst_hints_and_autoplay.moc"
