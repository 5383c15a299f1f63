#include "tests/support/window/input_driver.h"

#include <stdexcept>

namespace twenty48::test {

void InputDriver::addRows()
{
    QTest::addColumn<bool>("touches");
    QTest::newRow("touch") << true;
    QTest::newRow("keyboard") << false;
}

InputDriver::InputDriver(OpenGame& open)
    : m_open(open), m_touches(QTest::currentDataTag() == QString("touch"))
{
    open.device()->setProperty("handheld", m_touches);
    open.device()->setProperty("hasKeyboard", !m_touches);
    open.settings().setAnimation(Animation::Off);
    if (m_touches)
        open.resize({360, 640});
}

void InputDriver::use(const QString& name, qsizetype index) const
{
    if (!QTest::qWaitFor([&] { return m_open.shows(name); }, 60'000))
        throw std::runtime_error(name.toStdString() + " never appeared");
    m_open.settle();
    QList<QQuickItem*> named = m_open.frontItems();
    named.removeIf([&name](const QQuickItem* item) { return item->objectName() != name; });
    QQuickItem* item = named.at(index);
    if (m_touches) {
        dragIntoView(item);
        m_open.tap(OpenGame::rectOf(item).center().toPoint());
        return;
    }
    for (int presses = 0; m_open.window()->activeFocusItem() != item; ++presses) {
        if (presses == 60)
            throw std::runtime_error("the keys do not reach " + name.toStdString());
        m_open.key(m_open.shows("menuList") ? Qt::Key_Down : Qt::Key_Tab);
    }
    m_open.key(Qt::Key_Space);
}

void InputDriver::move(Direction direction) const
{
    if (m_touches)
        m_open.swipe(direction);
    else
        m_open.press(direction);
}

void InputDriver::goBack() const
{
    m_open.key(m_touches ? Qt::Key_Back : Qt::Key_Escape);
}

void InputDriver::dragIntoView(QQuickItem* item) const
{
    const QQuickItem* scroller = OpenGame::scrollerOf(item);
    for (int drags = 0; scroller && drags < 40; ++drags) {
        // A tap is rounded to whole pixels, so a centre on the very edge could fall outside.
        const QRectF view = OpenGame::rectOf(scroller).adjusted(0, 1, 0, -1);
        const QPointF centre = OpenGame::rectOf(item).center();
        if (view.contains(centre))
            return;
        QPoint finger(static_cast<int>(view.left()) + 4, static_cast<int>(view.center().y()));
        m_open.touch().press(0, finger);
        for (int step = 0; step < 6; ++step) {
            finger.ry() += centre.y() > view.bottom() ? -20 : 20;
            m_open.touch().move(0, finger);
            QTest::qWait(20);
        }
        m_open.touch().release(0, finger);
        m_open.settle();
    }
}

} // namespace twenty48::test
