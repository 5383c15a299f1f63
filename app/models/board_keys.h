#pragma once

#include "app/models/direction.h"

#include <QQuickItem>

namespace twenty48 {

/// Turns the keys that reach it, from itself or any item inside it, into game commands.
/// Letters count by their place on the keyboard, whatever the layout prints on them.
class BoardKeys : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit BoardKeys(QQuickItem* parent = nullptr);

signals:
    void moveRequested(twenty48::QmlDirection::Value direction);
    void undoRequested();
    void redoRequested();
    void hintRequested();
    void autoplayToggled();
    /// 1 for faster, -1 for slower.
    void speedChangeRequested(int steps);
    void boardReadingRequested();
    /// Rows count from 0.
    void rowReadingRequested(int row);
    /// Qt matches no Shortcut under a layout without Latin letters. `keys` is like "Ctrl+N".
    void shortcutMissed(const QString& keys);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeShortcut(QKeyEvent& event);
};

} // namespace twenty48
