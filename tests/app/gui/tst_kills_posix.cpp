#include "tests/support/open_session.h"
#include "tests/support/program.h"
#include "tests/support/pty.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QGuiApplication>
#include <QRegularExpression>
#include <QThread>

#include <csignal>
#include <iostream>

using namespace twenty48;
using namespace twenty48::test;

namespace {

// Both front ends get the same endless round of keys. A large board outlives any test.
constexpr std::array keyRound{Direction::Left, Direction::Down, Direction::Right, Direction::Up};

constexpr const char* playInVariable = "TWENTY48_PLAY_IN";

/// Runs in a child process: plays in the window, and reports each frame that it has shown.
[[noreturn]] void playUntilKilled(const QString& dataDir)
{
    // Qt Test's own handler forks, which can deadlock if the signal interrupts malloc.
    static_cast<void>(std::signal(SIGTERM, SIG_DFL));
    Profile profile(dataDir);
    Library library(profile);
    Session session(library);
    const GameWindow game(session);
    QObject::connect(&game.window(), &QQuickWindow::frameSwapped, &session, [&session] {
        std::cout << "Moves " << session.game().moveCount() << '\n' << std::flush;
    });
    if (!QTest::qWaitForWindowActive(&game.window()))
        std::abort();
    for (;;) {
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Up})
            QTest::keyClick(&game.window(), key);
    }
}

int lastMoveShown(const QString& output)
{
    static const QRegularExpression last(R"(.*Moves (\d+)\D)",
                                         QRegularExpression::DotMatchesEverythingOption);
    return last.match(output).captured(1).toInt();
}

int killTerminal(const QString& dataDir, int signal, Random& random)
{
    Pty pty({"play", "--data-dir", dataDir, "--lang", "en"});
    if (!pty.shows("Moves"))
        return -1;
    for (int burst = 20 + random.below(60); burst > 0; --burst) {
        pty.type("asdw");
        pty.output();
        QThread::usleep(static_cast<unsigned long>(random.below(1000)));
    }
    pty.signal(signal);
    const bool hasEnded = QTest::qWaitFor(
        [&] { return pty.output(), pty.process().state() == QProcess::NotRunning; });
    return hasEnded ? lastMoveShown(pty.output()) : -1;
}

int killWindow(const QString& dataDir, int signal, Random& random)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(playInVariable, dataDir);
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationFilePath(), {"app/gui/kills"});
    QString output;
    if (!QTest::qWaitFor([&] { return lastMoveShown(output += process.readAll()) > 0; }, 30'000))
        return -1;
    QThread::usleep(static_cast<unsigned long>(random.below(300'000)));
    signal == SIGKILL ? process.kill() : process.terminate();
    return process.waitForFinished() ? lastMoveShown(output + process.readAll()) : -1;
}

} // namespace

class KillsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (const QString dataDir = qEnvironmentVariable(playInVariable); !dataDir.isEmpty())
            playUntilKilled(dataDir);
    }

    void everyMoveShownSurvives_data()
    {
        QTest::addColumn<int>("number");
        const int games = std::max(10, qEnvironmentVariableIntValue("TWENTY48_KILLS"));
        for (int number = 0; number < games; ++number)
            QTest::addRow("%s %d", number % 2 ? "window" : "terminal", number) << number;
    }

    void everyMoveShownSurvives()
    {
        QFETCH(const int, number);
        Random random(9, static_cast<std::uint64_t>(number));
        const QTemporaryDir dir;
        {
            OpenSession open(dir);
            open.profile.settings().setShape(Shape::square(6));
            open.profile.settings().setAfterWin(AfterWin::Continue);
            open.session.startNewGame({.seed = random.next()});
        }
        const int signal = number % 10 < 8 ? SIGKILL : SIGTERM;
        const int shown = (number % 2 ? killWindow : killTerminal)(dir.path(), signal, random);
        QVERIFY(shown > 0);

        OpenSession resumed(dir);
        QVERIFY(resumed.game().moveCount() >= shown);
        QVERIFY(resumed.session.library().takeNotices().isEmpty());
        Game expected(resumed.game().setup());
        for (std::size_t step = 0; expected.moveCount() < resumed.game().moveCount(); ++step) {
            expected.play(keyRound.at(step % keyRound.size()));
            expected.keepGoing();
        }
        QVERIFY(resumed.game().moves() == expected.moves());
        QCOMPARE(resumed.session.bests().unassisted.score, expected.score());
    }

    void aSecondWindowSaysThatTheGameIsOpenElsewhere()
    {
        const QTemporaryDir dir;
        OpenSession first(dir);
        playMoves(first.session, 3);
        QProcess second;
        second.start(programPath("twenty48"), {"--new", "--data-dir", dir.path()});
        second.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(second.peek(4096).contains("already open"), 30'000);
        second.kill();
        second.waitForFinished();
        QCOMPARE(runForJson(dir.path(), {"show"})["moves"], 3);
    }
};

TWENTY48_SUITE(KillsTest)
#include "tst_kills_posix.moc"
