#pragma once

#include "app/gui/board/direction.h"

#include <QQuickItem>

namespace twenty48 {

/// Reports one swipe for each two-finger scroll over it, the way that a page would move.
class ScrollSwipeArea : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuickItem::QQuickItem;

signals:
    void swiped(twenty48::QmlDirection::Value direction);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    QPointF m_travel;
    quint64 m_lastMs = 0;
    bool m_hasSwiped = false;
};

} // namespace twenty48
