#include "app/options/command_line.h"
#include "app/options/game_options.h"
#include "app/session/session.h"
#include "tests/support/boards.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

class LaunchTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;

private slots:
    void optionsChooseTheGame()
    {
        CommandLine commandLine("twenty48", {"--size", "5", "--rules", "dice", "--seed",
                                             "18446744073709551615", "--data-dir", m_dir.path()});
        GameOptions::addTo(commandLine);
        QVERIFY(commandLine.parse());
        Library library(commandLine.profile());
        Session session(library, GameOptions::read(commandLine));
        const Variant variant{Shape::square(5), preset("dice")};
        QVERIFY(session.game().setup() == GameSetup::dealt(variant, ~Seed{0}));
        session.startNewGame();
        QVERIFY(session.game().setup().variant() == variant);
        QVERIFY(Profile(m_dir.path()).settings().variant() == Variant());
    }

    void rejectsBadOptionsBeforeOpeningAWindow_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("size") << "--size 9" << "from 3 to 8, or 2x4 or 3x4, not '9'" << 2;
        QTest::newRow("seed") << "--seed -1" << "--seed takes a whole number" << 2;
        QTest::newRow("rules") << "--rules easy" << "not 'easy'" << 2;
        QTest::newRow("two sizes") << "--size 4 --position 101000000" << "the position is 3×3" << 2;
        QTest::newRow("position") << "--position 2,0,0/0,6,0/0,0,0" << "Row 2, column 2" << 1;
        QTest::newRow("no tiles") << "--position 000000000" << "has no tiles" << 1;
    }

    void rejectsBadOptionsBeforeOpeningAWindow()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Outcome outcome =
            run("twenty48", arguments.split(u' ') << "--data-dir" << m_dir.path());
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QTEST(outcome.exitCode, "exitCode");
    }

#ifdef Q_OS_LINUX
    void explainsItselfWithoutADisplay()
    {
        QProcessEnvironment console = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            console.remove(name);
        const Outcome help = run("twenty48", {"--help", "--data-dir", m_dir.path()}, {}, console);
        QVERIFY(help.out.contains("--position"));
        QCOMPARE(help.exitCode, 0);
        const Outcome game = run("twenty48", {"--data-dir", m_dir.path()}, {}, console);
        QVERIFY(game.err.contains("no screen"));
        QCOMPARE(game.exitCode, 1);
    }
#endif
};

TWENTY48_SUITE(LaunchTest)
#include "tst_launch.moc"
