#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::test;

class SlideCommandTest : public QObject {
    Q_OBJECT

    Outcome slide(const QByteArray& input, const QStringList& options = {}) const
    {
        return run("twenty48-cli", QStringList{"slide", "--data-dir", m_dir.path()} + options,
                   input);
    }

    QTemporaryDir m_dir;

private slots:
    void matchesTheReferenceSlides()
    {
        for (const QString rules : {"classic", "chain"}) {
            QString input;
            QString expected;
            for (const SlideSample& sample : slideSamples()) {
                if (sample.preset == rules) {
                    input += sample.before + ' ' + sample.direction + '\n';
                    expected += sample.after + ' ' + QString::number(sample.points) + '\n';
                }
            }
            const Outcome outcome = slide(input.toUtf8(), {"--rules", rules});
            QVERIFY(!expected.isEmpty());
            QCOMPARE(outcome.out, expected);
            QCOMPARE(outcome.err, "");
            QCOMPARE(outcome.exitCode, 0);
        }
    }

    void readsLinesAsPeopleWriteThem()
    {
        const Outcome outcome = slide("\xEF\xBB\xBF# a note\r\n2 . 2 / . . . / . . . LEFT \r\n\r\n"
                                      "[[2, 0, 2], [0, 0, 0], [0, 0, 0]]\tleft\r101000000 left");
        QCOMPARE(outcome.out, QString("4,0,0/0,0,0/0,0,0 4\n").repeated(3));
        QCOMPARE(outcome.exitCode, 0);
    }

    void reportsEachBadLineAndGoesOn()
    {
        const Outcome outcome =
            slide("2,3,0/0,0,0/0,0,0 left\n101000000 right\n101000000 sideways\nleft\n");
        QCOMPARE(outcome.out, "0,0,4/0,0,0/0,0,0 4\n");
        QVERIFY(outcome.err.startsWith("Line 1: Row 1, column 2: 3 is not a tile."));
        QVERIFY(outcome.err.contains("Line 3: The line must end in a direction"));
        QVERIFY(outcome.err.contains("Line 4: The position is blank."));
        QCOMPARE(outcome.exitCode, 1);
    }

    void reportsInChinese()
    {
        const Outcome outcome = slide("2,x,0/0,0,0/0,0,0 left", {"--lang", "zh"});
        QCOMPARE(outcome.err, "第 1 行：局面第 1 行第 2 列：“x”不是整数。\n");
    }

    void answersEachLineBeforeReadingTheNext()
    {
        QProcess process;
        process.start(programPath("twenty48-cli"), {"slide", "--data-dir", m_dir.path()});
        process.write("101000000 left\n");
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(process.readLine().trimmed(), "4,0,0/0,0,0/0,0,0 4");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }
};

TWENTY48_SUITE(SlideCommandTest)
#include "tst_slide_command.moc"
