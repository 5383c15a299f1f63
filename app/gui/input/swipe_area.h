#pragma once

#include "app/gui/board/direction.h"
#include "app/gui/input/stroke.h"

#include <QQuickItem>

namespace twenty48 {

/// Reports swipes, by touch or mouse, that start anywhere over it while it is enabled and visible.
/// A button under the start of a drag is not clicked.
///
/// It watches the window's own events. DragHandler misses a flick that is only a press and a
/// release, and waits for the next frame to see a finger move.
class SwipeArea : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// As Stroke::pullAt(), until the drag has become a swipe or has ended.
    Q_PROPERTY(QPointF pull MEMBER m_pull NOTIFY pullChanged FINAL)

public:
    explicit SwipeArea(QQuickItem* parent = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void pullChanged();
    void swiped(twenty48::QmlDirection::Value direction);

private:
    void follow(QPointerEvent& event, bool isStart);
    void setPull(QPointF pull);

    std::optional<Stroke> m_stroke;
    QPointF m_pull;
};

} // namespace twenty48
