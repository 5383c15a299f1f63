#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::test;

class UsageTest : public QObject {
    Q_OBJECT

    Outcome cli(const QStringList& arguments) const
    {
        return run("twenty48-cli", QStringList{"--data-dir", m_dir.path()} + arguments);
    }

    QTemporaryDir m_dir;

private slots:
    void everyCommandHasHelpInBothLanguages()
    {
        const Outcome overview = cli({"--help"});
        QCOMPARE(overview.exitCode, 0);
        for (const QString command : {"play", "show", "export", "stats", "slide", "hint", "review",
                                      "selfplay", "train", "bench"}) {
            QVERIFY(overview.out.contains("\n  " + command + ' '));
            const Outcome english = cli({command, "--help"});
            QCOMPARE(english.exitCode, 0);
            QVERIFY(english.out.startsWith("Usage: twenty48-cli " + command + " [options]"));
            QVERIFY(english.out.contains("--data-dir") && english.out.contains("--lang"));
            QVERIFY(cli({command, "--help", "--lang=zh"})
                        .out.startsWith("用法：twenty48-cli " + command));
        }
    }

    void rejectsBadUsage_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("no command") << "" << "A command is needed";
        QTest::newRow("unknown command") << "fly" << "no command 'fly'";
        QTest::newRow("unknown option") << "slide --fast" << "Unknown option 'fast'";
        QTest::newRow("in Chinese") << "slide --fast --lang zh" << "未知选项“fast”";
        QTest::newRow("no value") << "slide --rules" << "Missing value after '--rules'";
        QTest::newRow("preset") << "slide --rules hard"
                                << "classic, dice, double, chain, not 'hard'";
        QTest::newRow("language") << "slide --lang fr" << "en or zh, not 'fr'";
        QTest::newRow("no file") << "export" << "A file name is needed";
        QTest::newRow("file and option") << "play --new a.t48" << "cannot be opened together";
        QTest::newRow("daily and option") << "play --daily --size 5" << "--daily cannot go with";
        QTest::newRow("level") << "hint --level hard" << "fast, strong or deep, not 'hard'";
        QTest::newRow("no games") << "selfplay --games 0" << "--games takes a whole number from 1";
        QTest::newRow("no threads") << "selfplay --threads 0" << "--threads takes a whole number";
        QTest::newRow("no network") << "train --size 6 net" << "from 3 to 5, or 3x4, not '6'";
        QTest::newRow("nowhere to train") << "train" << "A file name is needed";
        QTest::newRow("operand") << "slide left" << "Unexpected argument 'left'";
    }

    void rejectsBadUsage()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Outcome outcome = cli(arguments.split(u' ', Qt::SkipEmptyParts));
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.exitCode, 2);
    }

    void theLanguageComesFromTheOptionTheSettingOrTheSystem()
    {
        const QTemporaryDir dir;
        QProcessEnvironment chinese = QProcessEnvironment::systemEnvironment();
        chinese.insert("LANGUAGE", "zh_CN");
        const auto help = [&](const QStringList& options) {
            return run("twenty48-cli", options + QStringList{"--help", "--data-dir", dir.path()},
                       {}, chinese)
                .out;
        };
#ifdef Q_OS_LINUX
        QVERIFY(help({}).startsWith("用法"));
#endif
        writeFile(dir.filePath("settings.ini"), "[interface]\nlanguage=en\n");
        QVERIFY(help({}).startsWith("Usage"));
        QVERIFY(help({"--lang", "zh"}).startsWith("用法"));
        QVERIFY(help({}).startsWith("Usage"));
    }
};

TWENTY48_SUITE(UsageTest)
#include "tst_usage.moc"
