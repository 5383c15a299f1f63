#pragma once

#include "tests/support/window/open_game.h"

namespace twenty48::test {

/// A player with nothing but a phone's touch screen, or nothing but a keyboard.
class InputDriver {
public:
    /// Makes the test's data a row for each kind.
    static void addRows();

    /// Of the kind in the current row.
    explicit InputDriver(OpenGame& open);

    bool touches() const { return m_touches; }
    /// Taps the control, after dragging it into view; or goes to it by keys and presses Space.
    void use(const QString& name, qsizetype index = 0) const;
    void move(Direction direction) const;
    void goBack() const;

private:
    void dragIntoView(QQuickItem* item) const;

    OpenGame& m_open;
    bool m_touches;
};

} // namespace twenty48::test
