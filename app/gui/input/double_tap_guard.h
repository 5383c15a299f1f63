#pragma once

#include <QPointer>
#include <QQuickItem>

#include <optional>

namespace twenty48 {

/// Makes a double tap or click count as one, anywhere in its window. The second tap would otherwise
/// land on whatever the first has put in that place.
///
/// An item that is meant to be tapped quickly, such as Undo, has a property `takesDoubleTaps`. It
/// gets both taps for as long as it is there to take them.
///
/// It must be created before any SwipeArea, which then still sees every event.
class DoubleTapGuard : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    /// From the end of one tap to the start of the next.
    static constexpr int intervalMs = 400;
    static constexpr int radius = 32;

    explicit DoubleTapGuard(QQuickItem* parent = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isSecondTap(const QPointerEvent& press) const;
    void noteRelease(const QPointerEvent& release);

    QPointF m_pressPosition;
    bool m_isDropping = false;
    /// When the last tap ended, unless a drag has followed it.
    std::optional<quint64> m_tapMs;
    QPointer<QQuickItem> m_tapped;
};

} // namespace twenty48
