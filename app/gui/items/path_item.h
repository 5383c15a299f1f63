#pragma once

#include <QQuickPaintedItem>

namespace twenty48 {

/// Strokes an SVG path that is drawn on a 24×24 grid. It reads the absolute commands M, L, H, V, Q
/// and Z, and A for circular arcs of up to half a turn.
///
/// Qt 6.4's Shape will not do: it is jagged on a GPU, and escapes clipping without one.
class PathItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    Q_PROPERTY(QColor fill MEMBER m_fill NOTIFY fillChanged FINAL)

public:
    explicit PathItem(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();
    void fillChanged();

private:
    QString m_path;
    QColor m_color;
    QColor m_fill = Qt::transparent;
};

} // namespace twenty48
