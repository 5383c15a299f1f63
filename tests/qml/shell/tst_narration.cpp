#include "app/base/strings.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

#include <QRegularExpression>

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// The announcement that the step adds to what a screen reader sees, if any.
QString heardAfter(const OpenGame& open, const QString& step)
{
    const QList<QQuickItem*> before = open.items("announcement");
    open.perform(step);
    return open.items("announcement") == before ? QString() : open.spoken("announcement");
}

/// Keeps a board from nothing but what it is told.
void follow(Board& board, const QString& told, const Rules& rules)
{
    static const QRegularExpression spawns(R"(New (\d) at row (\d), column (\d)\.)");
    const auto direction =
        QStringList{"Left", "Right", "Up", "Down"}.indexOf(told.section(u'.', 0, 0));
    if (direction < 0)
        return;
    board = slide(board, static_cast<Direction>(direction), rules).board;
    for (const QRegularExpressionMatch& spawn : spawns.globalMatch(told)) {
        board[board.cellAt(spawn.captured(2).toInt() - 1, spawn.captured(3).toInt() - 1)] =
            spawn.captured(1) == "2" ? tileTwo : tileFour;
    }
}

} // namespace

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveSaysWhatMergedAndWhatAppearedWhere()
    {
        OpenGame open({.position = "2,2,8/16,16,4/8,4,32", .preset = "double"});
        const QString told = heardAfter(open, "Left");
        QVERIFY2(told.startsWith("Left. Made 32, 4. New 2 at row "), qPrintable(told));
        QVERIFY(told.contains("row 1, column 3.") && told.contains("row 2, column 3."));
        QCOMPARE(heardAfter(open, "U"), "Move 1 undone.");
        open.settings().setLanguage("zh");
        QVERIFY(heardAfter(open, "Left").startsWith("左滑。 合成 32、4。"));
    }

    void aChainSaysOnlyWhatItEndsIn()
    {
        const OpenGame open({.position = text(topRow("8,4,2,2")), .preset = "chain"});
        QVERIFY(heardAfter(open, "Left").startsWith("Left. Made 16. New 2"));
    }

    void aBlockedMoveIsSaidEveryTime()
    {
        const OpenGame open({.position = text(topRow("2,4,0,0"))});
        QCOMPARE(heardAfter(open, "Left"), "Can't move left.");
        QCOMPARE(heardAfter(open, "Left"), "Can't move left.");
        QCOMPARE(heardAfter(open, "Up"), "Can't move up.");
        QCOMPARE(open.items("announcement").size(), 1);
        QCOMPARE(open.window()->activeFocusItem(), open.item("board"));
    }

    void theWinAndGameOverAreSaid()
    {
        const OpenGame open({.position = winAndLose});
        QVERIFY(heardAfter(open, "Left").endsWith("You made 2048!"));
        QCOMPARE(heardAfter(open, "keepGoing"), "Game over. Score 2048.");
        open.perform("U");
        QVERIFY(heardAfter(open, "Left").endsWith("column 4. Game over. Score 2048."));
    }

    void keysReadTheBoardOrOneRow()
    {
        const OpenGame open({.position = "2,0,4/0,0,0/0,1048576,0"});
        QCOMPARE(heardAfter(open, "R"), "Row 1: 2, empty, 4. Row 2: all empty. "
                                        "Row 3: empty, 1048576, empty. Score 0.");
        QCOMPARE(heardAfter(open, "3"), "Row 3: empty, 1048576, empty.");
        QCOMPARE(heardAfter(open, "4"), "");
        QVERIFY(heardAfter(open, "Ctrl+N").startsWith("Row 1: "));
    }

    void noticesAreSaid()
    {
        const OpenGame open;
        QCOMPARE(heardAfter(open, "Ctrl+C"), "Position copied.");
    }

    void listeningIsEnoughToKnowTheBoard()
    {
        for (const Preset& preset : presets) {
            OpenGame open({.preset = toQString(preset.name)});
            Board known = open.game().board();
            Random random(1, 0);
            while (!open.game().isOver() && open.game().moveCount() < 300) {
                const QString key = QStringList{"Left", "Right", "Up", "Down"}.at(random.below(4));
                follow(known, heardAfter(open, key), preset.rules);
                QCOMPARE(text(known), text(open.game().board()));
            }
        }
    }
};

TWENTY48_SUITE(NarrationTest)
#include "tst_narration.moc"
