#pragma once

#include <QQuickItem>

namespace twenty48 {

/// An item that can have a screen reader speak its accessible name.
class Voice : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuickItem::QQuickItem;

    Q_INVOKABLE void speak();
};

} // namespace twenty48
