#include "app/messages/wording.h"
#include "app/session/profile.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr CustomRules sampleRules{2, 35, Merging::Chain, Scoring::Tiles};

void verifyIsSample(const Settings& settings)
{
    QVERIFY(settings.variant() == (Variant{Shape::square(6), sampleRules.toRules()}));
    QCOMPARE(settings.afterWin(), AfterWin::Continue);
    QCOMPARE(settings.language(), "zh");
    QCOMPARE(settings.theme(), Theme::Dark);
    QCOMPARE(settings.animation(), Animation::Slow);
    QCOMPARE(settings.textSize(), TextSize::Large);
    QVERIFY(settings.showsArrows() && settings.vibrates());
    QCOMPARE(settings.windowSize(), QSize(900, 600));
}

void verifyIsDefault(const Settings& settings)
{
    QVERIFY(settings.variant() == (Variant{Shape::square(4), preset("classic")}));
    QCOMPARE(settings.preset(), "classic");
    QVERIFY(settings.customRules() == CustomRules());
    QCOMPARE(settings.afterWin(), AfterWin::Ask);
    QCOMPARE(settings.language(), "system");
    QCOMPARE(settings.theme(), Theme::System);
    QCOMPARE(settings.animation(), Animation::Normal);
    QCOMPARE(settings.textSize(), TextSize::System);
    QVERIFY(!settings.showsArrows() && !settings.vibrates());
    QCOMPARE(settings.windowSize(), QSize(480, 700));
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void writesEachChangeAtOnce()
    {
        const QTemporaryDir dir;
        Settings settings(dir.filePath("settings.ini"));
        verifyIsDefault(settings);
        settings.setShape(Shape::square(6));
        settings.setPreset("custom");
        settings.setSpawnCount(sampleRules.spawnCount);
        settings.setFourPercent(sampleRules.fourPercent);
        settings.setMerging(sampleRules.merging);
        settings.setScoring(sampleRules.scoring);
        settings.setAfterWin(AfterWin::Continue);
        settings.setLanguage("zh");
        settings.setTheme(Theme::Dark);
        settings.setAnimation(Animation::Slow);
        settings.setTextSize(TextSize::Large);
        settings.setShowsArrows(true);
        settings.setVibrates(true);
        settings.setWindowSize({900, 600});
        // A copy, because QSettings objects on one file share their memory.
        writeFile(dir.filePath("copy.ini"), readFile(dir.filePath("settings.ini")));
        verifyIsSample(Settings(dir.filePath("copy.ini")));
    }

    void readsTheFirstFormat()
    {
        const QTemporaryDir dir;
        const QByteArray sample = readFile(samplePath("settings-v1.ini"));
        writeFile(dir.filePath("plain.ini"), sample);
        verifyIsSample(Settings(dir.filePath("plain.ini")));
        writeFile(dir.filePath("notepad.ini"),
                  "\xEF\xBB\xBF" + QByteArray(sample).replace("\n", "\r\n"));
        verifyIsSample(Settings(dir.filePath("notepad.ini")));
    }

    void garbledValuesFallBack_data()
    {
        QTest::addColumn<QByteArray>("value");
        for (const char* value : {"", "banana", "-1", "101", "4.5", "99999999999999999999", "a,b",
                                  "@Variant(\\0\\0)", "@Invalid()", "\xff\xfe"})
            QTest::newRow(QByteArray(value).toPercentEncoding().constData()) << QByteArray(value);
    }

    void garbledValuesFallBack()
    {
        QFETCH(const QByteArray, value);
        QByteArray content;
        for (const QByteArray& line : readFile(samplePath("settings-v1.ini")).split('\n'))
            content +=
                (line.contains('=') ? line.left(line.indexOf('=') + 1) + value : line) + '\n';
        const QTemporaryDir dir;
        writeFile(dir.filePath("settings.ini"), content);
        verifyIsDefault(Settings(dir.filePath("settings.ini")));
    }

    void aFileOfNoiseGivesDefaultsAndCanBeSavedOver()
    {
        Random random(3, 0);
        QByteArray noise;
        while (noise.size() < 4000)
            noise += static_cast<char>(random.below(256));
        const QTemporaryDir dir;
        writeFile(dir.filePath("settings.ini"), noise);
        Settings settings(dir.filePath("settings.ini"));
        verifyIsDefault(settings);
        settings.setShape(Shape::square(5));
        writeFile(dir.filePath("copy.ini"), readFile(dir.filePath("settings.ini")));
        QCOMPARE(Settings(dir.filePath("copy.ini")).boardSize(), "5");
    }

    void aChoiceForThisRunIsNotStored()
    {
        const QTemporaryDir dir;
        Settings settings(dir.filePath("settings.ini"));
        settings.setShape(Shape::square(5), Settings::Keep::ThisRun);
        settings.setAfterWin(AfterWin::End);
        QCOMPARE(settings.boardSize(), "5");
        QCOMPARE(Settings(dir.filePath("settings.ini")).boardSize(), "4");
        settings.setShape(Shape::square(3));
        QCOMPARE(settings.boardSize(), "3");
    }

    void followsTheSystemsFirstKnownLanguage()
    {
        QCOMPARE(preferredLanguage({"zh-Hans-CN", "en-US"}), "zh");
        QCOMPARE(preferredLanguage({"ja-JP", "zh-TW"}), "zh");
        QCOMPARE(preferredLanguage({"en-GB", "zh-CN"}), "en");
        QCOMPARE(preferredLanguage({"fr-FR"}), "en");
    }

    void theLanguageFollowsTheSetting()
    {
        const QTemporaryDir dir;
        Profile profile(dir.path(), "zh");
        QCOMPARE(Wording::rulesTitle("classic"), "经典");
        profile.settings().setLanguage("en");
        QCOMPARE(Wording::rulesTitle("classic"), "Classic");
    }
};

TWENTY48_SUITE(SettingsTest)
#include "tst_settings.moc"
