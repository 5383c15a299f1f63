#pragma once

#include <QQuickItem>

namespace twenty48 {

/// Reports the shortcuts that no item inside it has taken. Qt's own Shortcut matches nothing under
/// a layout without Latin letters.
class ShortcutKeys : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// Such as "Ctrl+N" or "F1".
    Q_PROPERTY(QStringList shortcuts MEMBER m_shortcuts NOTIFY shortcutsChanged FINAL)

public:
    explicit ShortcutKeys(QQuickItem* parent = nullptr);

signals:
    /// Once, however long the keys are held.
    void pressed(const QString& shortcut);
    void shortcutsChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QStringList m_shortcuts;
};

} // namespace twenty48
