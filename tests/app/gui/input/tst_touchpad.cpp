#include "tests/support/suite.h"
#include "tests/support/window/open_game.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

class Touchpad {
public:
    explicit Touchpad(const OpenGame& open) : m_open(open) {}

    /// With phases, as on macOS and Wayland, it reports pixels. Without, it reports angles.
    void scroll(QPoint delta, Qt::ScrollPhase phase = Qt::NoScrollPhase, int count = 1)
    {
        const QPointF place = m_open.centreOf("board");
        for (; count > 0; --count) {
            QWheelEvent event(place, place, phase == Qt::NoScrollPhase ? QPoint() : delta,
                              delta * 4, Qt::NoButton, Qt::NoModifier, phase, false);
            event.setTimestamp(m_timeMs += 10);
            QCoreApplication::sendEvent(m_open.window(), &event);
        }
    }

    void rest() { m_timeMs += 300; }

private:
    const OpenGame& m_open;
    quint64 m_timeMs = 1000;
};

QList<Direction> movesOf(const OpenGame& open)
{
    QList<Direction> directions;
    for (const Move& move : open.game().moves())
        directions << move.direction;
    return directions;
}

} // namespace

class TouchpadTest : public QObject {
    Q_OBJECT

private slots:
    void oneScrollIsOneMoveHoweverLong()
    {
        const OpenGame open({.position = "0,0,0/0,64,0/0,0,0"});
        Touchpad pad(open);
        pad.scroll({-6, 1}, Qt::NoScrollPhase, 60);
        pad.rest();
        pad.scroll({1, 1}, Qt::NoScrollPhase, 3);
        pad.rest();
        pad.scroll({1, 6}, Qt::NoScrollPhase, 60);
        QCOMPARE(movesOf(open), (QList{Direction::Left, Direction::Down}));
    }

    void coastingAfterTheFingersLiftMovesNothing()
    {
        const OpenGame open({.position = "0,0,0/0,64,0/0,0,0"});
        Touchpad pad(open);
        for (const QPoint delta : {QPoint(8, 0), QPoint(0, -8)}) {
            pad.scroll({}, Qt::ScrollBegin);
            pad.scroll(delta, Qt::ScrollUpdate, 10);
            pad.rest();
            pad.scroll(delta, Qt::ScrollMomentum, 40);
            pad.scroll({}, Qt::ScrollEnd);
        }
        QCOMPARE(movesOf(open), (QList{Direction::Right, Direction::Up}));
    }
};

TWENTY48_SUITE(TouchpadTest)
#include "tst_touchpad.moc"
