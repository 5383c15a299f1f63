#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QLoggingCategory>
#include <QSignalSpy>

using namespace twenty48;
using namespace twenty48::test;

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void qtMultimediaIsLoadedOnlyForSoundAndEachEventHasItsOwn()
    {
        const auto isLoaded = [] { return readFile("/proc/self/maps").contains("Qt6Multimedia"); };
        OpenGame open({.position = text(topRow("2,2,0,0"))});
        if (!open.device()->property("canPlaySounds").toBool())
            QSKIP("This build has no Qt Multimedia.");
        // Qt Multimedia warns on a machine without a sound device.
        QLoggingCategory::setFilterRules("default.warning=false\nqt.multimedia.*=false");
        open.choose("settings");
        QVERIFY(!isLoaded());
        open.click("sound");
        QVERIFY(isLoaded());
        open.click("back");

        QSignalSpy sounds(open.window()->findChild<QObject*>("soundPlayer"),
                          SIGNAL(sounded(QString)));
        const auto heardFrom = [&](const QString& position) {
            open.session().startNewGame({.position = board(position)});
            sounds.clear();
            open.press(Direction::Left);
            QStringList names;
            for (const QVariantList& sound : std::as_const(sounds))
                names << sound.first().toString();
            return names.join(u' ');
        };
        QCOMPARE(heardFrom(text(topRow("0,2,0,0"))), "slide");
        QCOMPARE(heardFrom(text(topRow("2,2,8,8"))), "merge-3");
        QCOMPARE(heardFrom(text(topRow("2,0,0,0"))), QString());
        QCOMPARE(heardFrom(aboutToWin), "merge-10 win");
        QCOMPARE(heardFrom(aboutToLose), "loss");
        open.settings().setPlaysSounds(false);
        QCOMPARE(heardFrom(aboutToWin), QString());
    }
};

TWENTY48_SUITE(SoundTest)
#include "tst_sound_linux.moc"
