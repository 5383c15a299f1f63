#include "tests/support/files.h"
#include "tests/support/scratch_home.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace twenty48;
using namespace twenty48::test;

namespace {

void loseAndShare(const OpenGame& open)
{
    open.press(Direction::Left);
    open.click("share");
}

} // namespace

class SharePageTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsCopiedAsAFewLines()
    {
        const OpenGame open({.position = aboutToLose});
        loseAndShare(open);
        open.click("copyText");
        QStringList lines = QGuiApplication::clipboard()->text().split(u'\n');
        QVERIFY(lines.takeAt(2).startsWith("1 move"));
        QCOMPARE(lines, (QStringList{"Twenty48 · 4×4 Classic · Practice", "Score 0, best tile 256",
                                     "🟥🟧🟧⬜", "🟧🟧🟥🟥", "🟧🟥🟥🟪", "🟥🟥🟪🟦"}));
    }

    void onTheWebTheTextEndsInALinkToTheSameGame()
    {
        OpenGame open({.position = aboutToLose});
        open.services().setWebAddress("http://localhost/game/");
        loseAndShare(open);
        open.click("copyText");
        QCOMPARE(QGuiApplication::clipboard()->text().section(u'\n', -1),
                 "http://localhost/game/?seed=7&rules=classic&position=" + QString(aboutToLose));
    }

    void thePictureIsTheSameSizeOnAnyScreenAndShowsTheTiles()
    {
        for (const QSize size : {QSize(320, 480), QSize(1280, 800)}) {
            const OpenGame open({.position = aboutToLose, .windowSize = size});
            QGuiApplication::clipboard()->clear();
            loseAndShare(open);
            open.click("copyPicture");
            QTRY_COMPARE(QGuiApplication::clipboard()->image().size(), QSize(1080, 1350));
            // On the 256, below its digits.
            QCOMPARE(QGuiApplication::clipboard()->image().pixelColor(820, 1075),
                     QColor("#4466dc"));
        }
    }

    void savingNeverOverwritesAndSaysWhyItFailed()
    {
        const ScratchHome home;
        const QDir pictures(QDir::home().filePath("Pictures"));
        const OpenGame open({.position = aboutToLose});
        loseAndShare(open);
        writeFile(pictures.path(), "in the way of the folder");
        open.click("savePicture");
        QTRY_VERIFY(open.shows("warning"));
        QVERIFY(open.textOf("warning").contains(pictures.path()));

        QFile::remove(pictures.path());
        for (const int count : {1, 2}) {
            open.click("savePicture");
            QTRY_COMPARE(pictures.entryList(QDir::Files).size(), count);
        }
        QCOMPARE(QImage(pictures.entryInfoList(QDir::Files).first().filePath()).width(), 1080);
        QVERIFY(!open.shows("warning") && open.textOf("confirmation").contains(pictures.path()));
    }

    void aPastGameIsSharedFromTheHistory()
    {
        OpenGame open({.position = aboutToLose});
        open.press(Direction::Left);
        open.click("playAgain");
        open.choose("history");
        QTRY_COMPARE(open.items("historyRow").size(), 2);
        open.click("more");
        open.click("share");
        QVERIFY(open.spoken("resultCard").contains("best tile 256"));
        QCOMPARE(open.game().moveCount(), 0);
    }
};

TWENTY48_SUITE(SharePageTest)
#include "tst_share_page_linux.moc"
