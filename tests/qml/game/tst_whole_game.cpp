#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

/// Takes turns with keys, the mouse and a finger, and checks that each one makes its move.
void playUntilPanel(const OpenGame& open, Aim aim)
{
    constexpr std::array inputs{&OpenGame::press, &OpenGame::drag, &OpenGame::swipe};
    while (open.game().status() == Status::Playing) {
        const int moves = open.game().moveCount();
        (open.*
         inputs.at(static_cast<std::size_t>(moves) % inputs.size()))(chooseMove(open.game(), aim));
        QCOMPARE(open.game().moveCount(), moves + 1);
    }
    QVERIFY(open.viewCatchesUp());
}

} // namespace

class WholeGameTest : public QObject {
    Q_OBJECT

private slots:
    void fromTheDealThroughTheWinToGameOver_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<bool>("chinese");
        bool chinese = false;
        for (const int size : {4, 5}) {
            for (const Preset& row : presets) {
                const QByteArray name(row.name.data(), static_cast<qsizetype>(row.name.size()));
                if (isThorough() || name == (size == 4 ? "classic" : "chain"))
                    QTest::addRow("%d %s", size, name.constData())
                        << size << QString(name) << chinese;
                chinese = !chinese;
            }
            chinese = !chinese;
        }
    }

    void fromTheDealThroughTheWinToGameOver()
    {
        QFETCH(const int, size);
        QFETCH(const QString, rules);
        QFETCH(const bool, chinese);
        const OpenGame open({.preset = rules, .size = size, .language = chinese ? "zh" : "en"});
        playUntilPanel(open, Aim::Survive);
        QCOMPARE(open.textOf("endTitle"), chinese ? "合成 2048 了！" : "You made 2048!");
        open.click("keepGoing");
        open.settle();
        playUntilPanel(open, Aim::Lose);
        QCOMPARE(open.textOf("endTitle"), chinese ? "游戏结束" : "Game over");
        QVERIFY(open.texts().contains(QLocale().toString(qint64{open.game().score()})));
    }
};

TWENTY48_SUITE(WholeGameTest)
#include "tst_whole_game.moc"
