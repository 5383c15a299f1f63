#pragma once

#include "app/base/browser_web.h"

#include <QPointingDevice>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace twenty48 {

/// Gives the window the touches, clicks and keys that the page has taken.
///
/// Qt's own handling cannot be used. The focus must stay on the Mirror's elements. Qt 6.8 also
/// takes every tap for text entry, reports no key's place, and never forgets a cancelled touch.
class PageInput {
public:
    explicit PageInput(QWindow& window);

private:
    void touch(const browser::val& event);
    void click(const browser::val& event);
    void scroll(const browser::val& event);
    bool press(const browser::val& event);

    QWindow& m_window;
    QPointingDevice m_touchScreen;
    QMap<int, QWindowSystemInterface::TouchPoint> m_fingers;
};

} // namespace twenty48
