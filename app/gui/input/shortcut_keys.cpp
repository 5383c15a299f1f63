#include "app/gui/input/shortcut_keys.h"

#include "app/gui/input/key_place.h"

namespace twenty48 {

ShortcutKeys::ShortcutKeys(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemIsFocusScope);
}

void ShortcutKeys::keyPressEvent(QKeyEvent* event)
{
    const Qt::KeyboardModifiers modifiers =
        event->modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const QString keys =
        QKeySequence(QKeyCombination(modifiers, Qt::Key(latinKey(*event)))).toString();
    event->setAccepted(m_shortcuts.contains(keys));
    if (event->isAccepted() && !event->isAutoRepeat())
        emit pressed(keys);
}

} // namespace twenty48
