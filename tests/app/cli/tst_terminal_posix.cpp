#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/pty.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace twenty48::test;

class TerminalTest : public QObject {
    Q_OBJECT

    QStringList play(const QStringList& options) const
    {
        return QStringList{"play", "--data-dir", m_dir->path()} + options;
    }

    std::optional<QTemporaryDir> m_dir;

private slots:
    void init() { m_dir.emplace(); }

    void singleKeysPlayWithoutEnter()
    {
        Pty pty(play({"--position", text(topRow("2,4,0,0"))}));
        QVERIFY(pty.shows("Moves 0"));
        const QList<std::pair<QByteArray, QString>> steps{{"\x1b[D", "Can't move that way."},
                                                          {"\x1b[B", "Moves 1"},
                                                          {"x", "Unknown key 'x'."},
                                                          {"\x1b", "Unknown key 'Esc'."},
                                                          {"k", "Moves 2"},
                                                          {"\x1a", "Moves 1"},
                                                          {"U", "Moves 2"},
                                                          {"U", "nothing to redo"},
                                                          {"\x0e", "Moves 0"}};
        for (const auto& [keys, expected] : steps) {
            pty.type(keys);
            QVERIFY2(pty.shows(expected), qPrintable(pty.screen()));
        }
        QCOMPARE(runForJson(m_dir->path(), {"stats"})["moves"], 2);
    }

    void capsLockChangesNoKey_data()
    {
        QTest::addColumn<QByteArray>("moves");
        QTest::newRow("letters") << QByteArray("SWS");
        QTest::newRow("arrows") << QByteArray("\x1b[B\x1b[A\x1b[B");
    }

    void capsLockChangesNoKey()
    {
        QFETCH(const QByteArray, moves);
        Pty pty(play({"--seed", "1", "--position", text(topRow("2,4,0,0"))}));
        QVERIFY(pty.shows("Moves 0"));
        for (const auto& [keys, expected] :
             {std::pair{moves, "Moves 3"}, {"UU", "Moves 1"}, {"u", "Moves 2"}}) {
            pty.type(keys);
            QVERIFY2(pty.shows(expected), qPrintable(pty.screen()));
        }
    }

    void anArrowOnASlowLineIsStillThatArrow()
    {
        for (const int split : {1, 2}) {
            Pty pty(play({"--position", text(topRow("2,4,0,0"))}));
            QVERIFY(pty.shows("Moves 0"));
            const QByteArray left = "\x1b[D";
            pty.type(left.first(split));
            QTest::qWait(250);
            pty.type(left.sliced(split));
            QVERIFY2(pty.shows("Can't move that way."), qPrintable(pty.screen()));
        }
    }

    void theCoachHintsAndPlaysUntilAKeyTakesOver()
    {
        Pty pty(play({"--position", aboutToLose, "--seed", "1"}));
        QVERIFY(pty.shows("t hint   p autoplay"));
        pty.type("t");
        QVERIFY2(pty.shows("Hint: move up. Up gives the game a chance to go on.\n"
                           "Up: Best, 100%   Left: Blunder, 0%"),
                 qPrintable(pty.screen()));
        pty.type("\x0ep");
        QVERIFY(pty.shows("Autoplay, speed 1×") && pty.shows("Moves 2"));
        pty.type("+++");
        QVERIFY(pty.shows("Autoplay, speed Max"));
        QTRY_VERIFY_WITH_TIMEOUT(pty.screen().contains(" 32 "), 60'000);
        pty.type("a");
        QTRY_VERIFY(!pty.screen().contains("Autoplay"));
        const QJsonObject stopped = runForJson(m_dir->path(), {"show"});
        QCOMPARE(stopped["assisted"], true);
        QVERIFY(pty.shows(QString("Moves %1\n").arg(stopped["moves"].toInt())));
    }

    void theDailyChallengeWarnsWhileItsResultIsOpen()
    {
        Pty pty(play({"--daily"}));
        QVERIFY2(pty.shows("A hint, autoplay or"), qPrintable(pty.screen()));
        pty.type("t");
        QVERIFY(pty.shows("Hint: "));
        QVERIFY(!pty.screen().contains("A hint, autoplay or"));
    }

    void asksAt2048InThePlayersLanguage()
    {
        Pty pty(play({"--position", aboutToWin, "--lang", "zh"}));
        QVERIFY(pty.shows("步数 0"));
        pty.type("aw");
        QVERIFY(pty.shows("继续游戏吗？[Y/n]"));
        pty.type("n");
        QVERIFY(pty.shows("你赢了！"));
        pty.type("ua\rw");
        QVERIFY(pty.shows("步数 2"));
    }

    void tilesLineUpWithAndWithoutColour_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<int>("rows");
        QTest::addColumn<bool>("isColoured");
        QTest::newRow("colour") << "NO_COLOR=" << 40 << true;
        QTest::newRow("colour, short") << "NO_COLOR=" << 12 << true;
        QTest::newRow("NO_COLOR") << "NO_COLOR=1" << 40 << false;
        QTest::newRow("NO_COLOR, short") << "NO_COLOR=1" << 12 << false;
    }

    void tilesLineUpWithAndWithoutColour()
    {
        QFETCH(const QString, variable);
        QFETCH(const int, rows);
        Pty pty(play({"--position", "2,131072,0/64,0,8/1024,4,16"}), {variable}, rows);
        QVERIFY(pty.shows("q quit"));
        QTEST(pty.output().contains("48;5;"), "isColoured");
        const QStringList lines = pty.screen().split(u'\n');
        QVERIFY(lines.size() <= rows);
        const qsizetype width = lines.filter("131072").value(0).size();
        QCOMPARE(lines.filter("64").value(0).size(), width);
        QCOMPARE(lines.filter("1024").value(0).size(), width);
    }

    void aSmallTerminalShowsTheBoardFirst()
    {
        for (const auto& [size, language] : {std::pair{QSize(22, 7), "en"},
                                             {QSize(22, 7), "zh"},
                                             {QSize(20, 4), "en"},
                                             {QSize(40, 12), "en"}}) {
            m_dir.emplace();
            Pty pty(
                play({"--position", "1024,0,0,0/64,0,0,0/8,0,0,0/512,0,0,0", "--lang", language}),
                {}, size.height(), size.width());
            QVERIFY(pty.shows("512"));
            pty.type("a");
            pty.type("d");
            QTRY_VERIFY(runForJson(m_dir->path(), {"show"})["moves"] == 1 && pty.shows("512"));
            const QStringList lines = pty.screen().split(u'\n');
            QVERIFY(lines.size() <= size.height() && pty.screen().contains("1024"));
            for (const QString& line : lines) {
                const auto wide = std::ranges::count_if(
                    line, [](QChar one) { return one.script() == QChar::Script_Han; });
                QVERIFY2(line.size() + wide <= size.width(), qPrintable(line));
            }
        }
    }

    void everyExitRestoresTheTerminal_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<int>("signal");
        QTest::newRow("q") << QByteArray("q") << 0;
        QTest::newRow("Ctrl+C") << QByteArray("\x03") << 0;
        QTest::newRow("Ctrl+D") << QByteArray("\x04") << 0;
        QTest::newRow("SIGTERM") << QByteArray() << SIGTERM;
        QTest::newRow("SIGHUP") << QByteArray() << SIGHUP;
        QTest::newRow("SIGABRT") << QByteArray() << SIGABRT;
    }

    void everyExitRestoresTheTerminal()
    {
        QFETCH(const QByteArray, keys);
        QFETCH(const int, signal);
        Pty pty(play({"--seed", "1"}));
        QVERIFY(pty.shows("Moves 0"));
        pty.type("w");
        QVERIFY(pty.shows("Moves 1"));
        QVERIFY(!pty.isRestored());
        pty.type(keys);
        pty.signal(signal);
        QTRY_COMPARE((pty.output(), pty.process().state()), QProcess::NotRunning);
        QVERIFY(pty.isRestored());
        QVERIFY(pty.output().contains("\x1b[?25h\x1b[?1049l"));
        QCOMPARE(runForJson(m_dir->path(), {"show"})["moves"], 1);
    }

    void aStoppedGameGivesTheTerminalBackUntilItGoesOn()
    {
        Pty pty(play({"--seed", "1"}));
        QVERIFY(pty.shows("Moves 0"));
        pty.signal(SIGTSTP);
        QTRY_VERIFY(pty.isRestored());
        QTRY_VERIFY((pty.signal(SIGCONT), !pty.isRestored()));
        pty.type("w");
        QVERIFY(pty.shows("Moves 1"));
    }

    void warnsForAsLongAsSavingFails()
    {
        writeFile(m_dir->filePath("games"), "a file, in the way of the folder");
        Pty pty(play({}));
        QVERIFY(pty.shows("not being saved"));
        QFile::remove(m_dir->filePath("games"));
        QTRY_VERIFY(!pty.screen().contains("not being saved"));
        QCOMPARE(runForJson(m_dir->path(), {"show"})["moves"], 0);
    }
};

TWENTY48_SUITE(TerminalTest)
#include "tst_terminal_posix.moc"
