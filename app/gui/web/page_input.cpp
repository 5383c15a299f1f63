#include "app/gui/web/page_input.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

using browser::val;
using System = QWindowSystemInterface;
using AtOnce = QWindowSystemInterface::SynchronousDelivery;

QString textOf(const val& event, const char* field)
{
    return QString::fromEcmaString(event[field]);
}

ulong timeOf(const val& event)
{
    // Through 64 bits, so that it wraps around as Qt's own clock does.
    return static_cast<ulong>(static_cast<quint64>(event["timeStamp"].as<double>()));
}

QPointF placeOf(const val& event)
{
    return {event["clientX"].as<double>(), event["clientY"].as<double>()};
}

Qt::KeyboardModifiers modifiersOf(const val& event)
{
    Qt::KeyboardModifiers modifiers;
    modifiers.setFlag(Qt::ShiftModifier, event["shiftKey"].isTrue());
    // A Mac's Command key plays the part of Ctrl.
    modifiers.setFlag(Qt::ControlModifier, event["ctrlKey"].isTrue() || event["metaKey"].isTrue());
    modifiers.setFlag(Qt::AltModifier, event["altKey"].isTrue());
    return modifiers;
}

/// From the browser's name for what a key means.
int keyOf(QString name, Qt::KeyboardModifiers modifiers)
{
    if (name.size() == 1)
        return name.front().toUpper().unicode();
    if (name == "Tab"_L1 && modifiers.testFlag(Qt::ShiftModifier))
        return Qt::Key_Backtab;
    // Qt has names much like the browser's.
    name.remove("Arrow"_L1).replace("Page"_L1, "Pg"_L1).replace("Enter"_L1, "Return"_L1);
    const QKeySequence keys(name);
    return keys.isEmpty() ? Qt::Key_unknown : keys[0].key();
}

} // namespace

PageInput::PageInput(QWindow& window)
    : m_window(window),
      m_touchScreen(u"page"_s, 48, QInputDevice::DeviceType::TouchScreen,
                    QPointingDevice::PointerType::Finger, QInputDevice::Capability::Position, 10, 0)
{
    System::registerInputDevice(&m_touchScreen);
    browser::listen("touch", [this](const val& event) { touch(event); });
    browser::listen("mouse", [this](const val& event) { click(event); });
    browser::listen("wheel", [this](const val& event) { scroll(event); });
    browser::answer("key", [this](const val& event) { return press(event); });
    browser::listen("back", [this](const val& /*nothing*/) {
        // Straight to the window, because Qt closes one that does not take this key.
        QKeyEvent back(QEvent::KeyPress, Qt::Key_Back, {});
        QCoreApplication::sendEvent(&m_window, &back);
    });
}

void PageInput::touch(const val& event)
{
    const QString type = textOf(event, "type");
    // Qt makes no mouse events of a finger with a negative id.
    const int id = event["pointerId"].as<int>() & 0xffffff;
    const bool isPress = type == "pointerdown"_L1;
    if (!isPress && !m_fingers.contains(id))
        return;
    if (type == "pointercancel"_L1) {
        m_fingers.clear();
        System::handleTouchCancelEvent<AtOnce>(&m_window, timeOf(event), &m_touchScreen);
        return;
    }

    for (System::TouchPoint& other : m_fingers)
        other.state = QEventPoint::Stationary;
    const bool isRelease = type == "pointerup"_L1;
    System::TouchPoint& finger = m_fingers[id];
    finger.id = id;
    finger.area = {placeOf(event), QSizeF()};
    finger.pressure = isRelease ? 0 : 1;
    finger.state = isPress     ? QEventPoint::Pressed
                   : isRelease ? QEventPoint::Released
                               : QEventPoint::Updated;
    const QList<System::TouchPoint> fingers = m_fingers.values();
    if (isRelease)
        m_fingers.remove(id);
    System::handleTouchEvent<AtOnce>(&m_window, timeOf(event), &m_touchScreen, fingers);
}

void PageInput::click(const val& event)
{
    const QString type = textOf(event, "type");
    if (type == "pointerleave"_L1) {
        System::handleLeaveEvent<AtOnce>(&m_window);
        return;
    }
    const bool isMove = type == "pointermove"_L1;
    const bool isDown = (event["buttons"].as<int>() & 1) != 0;
    System::handleMouseEvent<AtOnce>(
        &m_window, timeOf(event), m_window.mapFromGlobal(placeOf(event)), placeOf(event),
        isDown ? Qt::LeftButton : Qt::NoButton, isMove ? Qt::NoButton : Qt::LeftButton,
        isMove   ? QEvent::MouseMove
        : isDown ? QEvent::MouseButtonPress
                 : QEvent::MouseButtonRelease,
        modifiersOf(event));
}

void PageInput::scroll(const val& event)
{
    // Asking for the pixels first has Firefox give them, and not lines.
    const QPoint pixels =
        -QPointF(event["deltaX"].as<double>(), event["deltaY"].as<double>()).toPoint();
    System::handleWheelEvent(&m_window, timeOf(event), m_window.mapFromGlobal(placeOf(event)),
                             placeOf(event), pixels, pixels, modifiersOf(event));
    // Or a key that follows could overtake it.
    System::flushWindowSystemEvents();
}

bool PageInput::press(const val& event)
{
    const QString name = textOf(event, "key");
    const Qt::KeyboardModifiers modifiers = modifiersOf(event);
    // "KeyW" and "Digit1" name a place by what a US keyboard has there.
    const QString code = textOf(event, "code");
    const bool isPlaced = code.startsWith("Key"_L1) || code.startsWith("Digit"_L1);
    QKeyEvent key(textOf(event, "type") == "keydown"_L1 ? QEvent::KeyPress : QEvent::KeyRelease,
                  keyOf(name, modifiers), modifiers, isPlaced ? code.back().unicode() : 0, 0, 0,
                  name.size() == 1 ? name : QString(), event["repeat"].isTrue());
    key.setTimestamp(timeOf(event));
    QCoreApplication::sendEvent(&m_window, &key);
    return key.isAccepted();
}

} // namespace twenty48
