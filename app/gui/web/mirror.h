#pragma once

#include <QAccessible>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QQuickWindow>
#include <QTimer>

namespace twenty48 {

/// Describes the window's accessible items to the page, which lays invisible elements over them for
/// a screen reader. Qt's own elements leave out the board and most names.
class Mirror : public QObject {
    Q_OBJECT

public:
    explicit Mirror(QQuickWindow& window);

signals:
    /// All the text that has just been described.
    void showed(const QString& text);

private:
    void refreshSoon();
    void refresh();
    /// Adds the item, or in its place its children, to `nodes`.
    void describe(QAccessibleInterface& accessible, QJsonArray& nodes);
    void describeChildren(const QAccessibleInterface& accessible, QJsonArray& nodes);
    /// From the bottom up.
    QList<QQuickItem*> openPopups() const;

    QQuickWindow& m_window;
    QTimer m_delay;
    QElapsedTimer m_waiting;
    QString m_text;
    /// The innermost described item around the keyboard's focus.
    QAccessible::Id m_focus = 0;
};

} // namespace twenty48
