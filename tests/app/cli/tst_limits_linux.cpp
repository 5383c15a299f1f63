// Input and output that goes wrong, through a real shell.

#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/saved_files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::test;

class LimitsTest : public QObject {
    Q_OBJECT

    /// In the script, `cli` is the program, and the folder is its data folder and its home.
    Outcome shell(const QString& script) const
    {
        return run("/bin/sh",
                   {"-c",
                    R"(cd "$1"; export HOME="$1/home" XDG_DATA_HOME= XDG_CONFIG_HOME=; data="$1"
                                  cli() { "$0" "$@" --data-dir "$data"; }; )" +
                        script,
                    programPath("twenty48-cli"), m_dir->path()});
    }

    std::optional<QTemporaryDir> m_dir;

private slots:
    void init()
    {
        m_dir.emplace();
        QCOMPARE(shell("echo asdwasdw | cli play --seed 1").exitCode, 0);
    }

    void failsWithItsCause_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        QTest::newRow("full output") << "cli show --json >/dev/full" << "Cannot write the output";
        QTest::newRow("endless output")
            << "yes 101000000 left | cli slide >/dev/full" << "Cannot write the output";
        QTest::newRow("full export") << "cli export /dev/full" << "Cannot write '/dev/full'";
        QTest::newRow("unsaved moves")
            << "rm -r games; touch games; echo asdw | cli play" << "not saved";
        QTest::newRow("endless line") << "cli slide </dev/zero" << "the limit is 65536 bytes";
        QTest::newRow("endless keys") << "cli play </dev/zero" << "the limit is 65536 unknown keys";
        QTest::newRow("endless network") << "cli hint --network /dev/zero" << "the limit is 32 MB";
        QTest::newRow("endless game") << "cli show /dev/zero" << "not a Twenty48 game";
        QTest::newRow("endless replay")
            << "(echo 4x4-1_; yes) | cli show /dev/stdin" << "the limit is 32 MB";
        for (const QString mark : {"replay_", "RPL1", "REPLAY_v1RPL_B64_"}) {
            QTest::newRow(qPrintable("endless " + mark))
                << "(printf " + mark + "; yes) | cli show /dev/stdin" << "the limit is 32 MB";
        }
        QTest::newRow("huge checkpoint")
            << "truncate -s 300M n.checkpoint; cli train n" << "the limit is 256 MB";
        QTest::newRow("long position") << "cli hint $(head -c 70000 /dev/zero | tr '\\0' 2)"
                                       << "the limit is 65536 characters";
    }

    void failsWithItsCause()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, message);
        const Outcome outcome = shell(script);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(outcome.exitCode, 1);
    }

    void nothingIsWrittenOverTheProfilesOwnFiles()
    {
        writeFile(m_dir->filePath("synced list"), readFile(samplePath("deleted-v1.txt")));
        shell("ln -s 'synced list' deleted.txt; ln -s deleted.txt link; ln -s settings.ini "
              "dangling; ln -s . again");
        const Snapshot before = snapshotOf(m_dir->path());
        for (const QString target :
             {"deleted.txt", "current.txt", "records.cache", "lock", "settings.ini", "link",
              "dangling", "again/games/../deleted.txt", "damaged/a.t48", "again/games/a.t48"}) {
            for (const QString command : {"export ", "train --moves 1 "}) {
                const Outcome outcome = shell("cli " + command + target);
                QVERIFY2(outcome.err.contains("holds your saved games"), qPrintable(target));
                QCOMPARE(outcome.exitCode, 1);
            }
        }
        QCOMPARE(snapshotOf(m_dir->path()), before);
    }

    void anOptionWithOneDashIsObeyed()
    {
        QCOMPARE(
            shell(R"(echo as | "$0" play -data-dir one -seed 1; echo as | "$0" -data-dir two play)")
                .exitCode,
            0);
        QVERIFY(QFile::exists(m_dir->filePath("one/games")) &&
                QFile::exists(m_dir->filePath("two/games")));
        QVERIFY(!QFile::exists(m_dir->filePath("home")));
        QVERIFY(shell("cli -lang zh show").out.contains("经典"));
    }

    void escapeSequencesInNamesAreShownAsText()
    {
        writeFile(m_dir->filePath("\x1b[2J\a\u009b.t48"), "no game");
        for (const QString script :
             {"cli show *.t48", "cli export none/$(ls *.t48)", "cli hint --network *.t48",
              "cli slide --rules *.t48", "cli *.t48"}) {
            const QString message = shell(script).err;
            QVERIFY2(message.contains("\ufffd[2J\ufffd\ufffd.t48"), qPrintable(message));
        }
    }

    void hugeIndexFilesAreNotSwallowed()
    {
        shell("truncate -s 4G settings.ini current.txt");
        QCOMPARE(runForJson(m_dir->path(), {"show"})["moves"], 8);
    }
};

TWENTY48_SUITE(LimitsTest)
#include "tst_limits_linux.moc"
