#include "app/gui/items/voice.h"

#include <QAccessible>

namespace twenty48 {

void Voice::speak()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(this);
    if (!accessible)
        return;
    QAccessibleAnnouncementEvent event(this, accessible->text(QAccessible::Name));
#else
    // Qt has no announcements yet, but every screen reader speaks what it takes to have the focus.
    // The keyboard's real focus stays where it is.
    QAccessibleEvent event(this, QAccessible::Focus);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace twenty48
