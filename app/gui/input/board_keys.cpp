#include "app/gui/input/board_keys.h"

#include "app/gui/input/key_place.h"

#include <optional>

namespace twenty48 {
namespace {

std::optional<QmlDirection::Value> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
    case Qt::Key_H:
        return QmlDirection::Left;
    case Qt::Key_Right:
    case Qt::Key_D:
    case Qt::Key_L:
        return QmlDirection::Right;
    case Qt::Key_Up:
    case Qt::Key_W:
    case Qt::Key_K:
        return QmlDirection::Up;
    case Qt::Key_Down:
    case Qt::Key_S:
    case Qt::Key_J:
        return QmlDirection::Down;
    default:
        return std::nullopt;
    }
}

} // namespace

BoardKeys::BoardKeys(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemIsFocusScope);
}

void BoardKeys::keyPressEvent(QKeyEvent* event)
{
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        event->setAccepted(takeStandardKey(*event));
        return;
    }
    // A key that types nothing of use still counts as WASD or a digit, if it is in that place.
    const int place = keyByPlace(*event);
    const bool countsByPlace = (place >= Qt::Key_1 && place <= Qt::Key_8) || place == Qt::Key_W ||
                               place == Qt::Key_A || place == Qt::Key_S || place == Qt::Key_D;
    event->setAccepted(take(latinKey(*event), *event) || (countsByPlace && take(place, *event)));
}

bool BoardKeys::take(int key, const QKeyEvent& event)
{
    if (const auto direction = directionOf(key))
        emit moveRequested(*direction);
    else if (const QString keys = commandKeyOf(key, event.modifiers()); !keys.isEmpty())
        emit commandKeyPressed(keys, event.isAutoRepeat());
    else if (key == Qt::Key_R)
        emit boardReadingRequested();
    else if (key >= Qt::Key_1 && key <= Qt::Key_8)
        emit rowReadingRequested(key - Qt::Key_1);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        emit speedChangeRequested(1);
    else if (key == Qt::Key_Minus)
        emit speedChangeRequested(-1);
    else
        return false;
    return true;
}

QString BoardKeys::commandKeyOf(int key, Qt::KeyboardModifiers modifiers) const
{
    // Shift is ignored unless it makes another command.
    for (const Qt::KeyboardModifiers shift :
         {modifiers & Qt::ShiftModifier, Qt::KeyboardModifiers()}) {
        QString keys = QKeySequence(QKeyCombination(shift, Qt::Key(key))).toString();
        if (m_commandKeys.contains(keys))
            return keys;
    }
    return {};
}

bool BoardKeys::takeStandardKey(const QKeyEvent& event)
{
    const QKeySequence keys(QKeyCombination(event.modifiers(), Qt::Key(latinKey(event))));
    if (QKeySequence::keyBindings(QKeySequence::Undo).contains(keys))
        emit undoRequested();
    else if (QKeySequence::keyBindings(QKeySequence::Redo).contains(keys))
        emit redoRequested();
    else
        return false;
    return true;
}

} // namespace twenty48
