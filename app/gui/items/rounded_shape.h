#pragma once

#include <QQuickItem>

namespace twenty48 {

/// A rounded rectangle for a GPU, with an optional band of another colour along its lower edge.
///
/// It has a third of the triangles of a Rectangle, none of them long and thin, and draws each pixel
/// once. Only its corners are antialiased. The software renderer cannot draw it.
class RoundedShape : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    Q_PROPERTY(float radius MEMBER m_radius NOTIFY changed FINAL)
    /// The band's height.
    Q_PROPERTY(float lip MEMBER m_lip NOTIFY changed FINAL)
    Q_PROPERTY(QColor lipColor MEMBER m_lipColor NOTIFY changed FINAL)

public:
    explicit RoundedShape(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QColor m_color;
    float m_radius = 0;
    float m_lip = 0;
    QColor m_lipColor;
};

} // namespace twenty48
