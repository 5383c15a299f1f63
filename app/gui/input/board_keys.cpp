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
    const int key = keyByPlace(*event);
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        takeShortcut(*event);
    else if (const auto direction = directionOf(key))
        emit moveRequested(*direction);
    else if (const QString keys = commandKeyOf(*event); !keys.isEmpty())
        emit commandKeyPressed(keys, event->isAutoRepeat());
    else if (key == Qt::Key_R)
        emit boardReadingRequested();
    else if (key >= Qt::Key_1 && key <= Qt::Key_8)
        emit rowReadingRequested(key - Qt::Key_1);
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        emit speedChangeRequested(1);
    else if (event->key() == Qt::Key_Minus)
        emit speedChangeRequested(-1);
    else
        event->ignore();
}

QString BoardKeys::commandKeyOf(const QKeyEvent& event) const
{
    // Shift is ignored unless it makes another command.
    for (const Qt::KeyboardModifiers shift :
         {event.modifiers() & Qt::ShiftModifier, Qt::KeyboardModifiers()}) {
        QString keys = QKeySequence(QKeyCombination(shift, Qt::Key(keyByPlace(event)))).toString();
        if (m_commandKeys.contains(keys))
            return keys;
    }
    return {};
}

void BoardKeys::takeShortcut(QKeyEvent& event)
{
    const bool isLatin = event.key() <= Qt::Key_AsciiTilde;
    const QKeySequence keys(
        QKeyCombination(event.modifiers(), Qt::Key(isLatin ? event.key() : keyByPlace(event))));
    if (QKeySequence::keyBindings(QKeySequence::Undo).contains(keys))
        emit undoRequested();
    else if (QKeySequence::keyBindings(QKeySequence::Redo).contains(keys))
        emit redoRequested();
    else if (keys[0].key() != event.key() && !event.isAutoRepeat())
        emit commandKeyPressed(keys.toString(), false);
    else
        event.ignore();
}

} // namespace twenty48
