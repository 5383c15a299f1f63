#pragma once

#include "app/gui/board/direction.h"

#include <QQuickItem>

namespace twenty48 {

/// Turns the keys that reach it, from itself or any item inside it, into game commands.
/// A key counts as what it types, so the help page is right on every layout.
class BoardKeys : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// The letters that have a command, such as "T" or "Shift+U".
    Q_PROPERTY(QStringList commandKeys MEMBER m_commandKeys NOTIFY commandKeysChanged FINAL)

public:
    explicit BoardKeys(QQuickItem* parent = nullptr);

signals:
    void moveRequested(twenty48::QmlDirection::Value direction);
    // These two are for the platform's standard keys.
    void undoRequested();
    void redoRequested();
    /// 1 for faster, -1 for slower.
    void speedChangeRequested(int steps);
    void boardReadingRequested();
    /// Rows count from 0.
    void rowReadingRequested(int row);
    /// One of commandKeys.
    void commandKeyPressed(const QString& keys, bool isRepeat);
    void commandKeysChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    // These two return whether the key has a meaning.
    bool take(int key, const QKeyEvent& event);
    bool takeStandardKey(const QKeyEvent& event);
    QString commandKeyOf(int key, Qt::KeyboardModifiers modifiers) const;

    QStringList m_commandKeys;
};

} // namespace twenty48
