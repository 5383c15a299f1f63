#include "app/gui/items/rounded_shape.h"

#include <QQuickWindow>
#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>
#include <QVector2D>

#include <algorithm>
#include <numbers>

namespace twenty48 {
namespace {

/// Collects triangles of one opaque colour at a time.
class Mesh {
public:
    /// `pixel` is the size of one of the screen's.
    Mesh(float radius, float pixel)
        : m_radius(radius),
          m_pixel(pixel),
          m_segments(std::clamp(static_cast<int>(std::sqrt(radius / pixel)) + 1, 2, 12))
    {
    }

    void setColor(const QColor& color) { m_color = color.rgb(); }

    void addBox(float left, float top, float right, float bottom)
    {
        const quint16 first = addVertex({left, top});
        for (const QVector2D corner : {QVector2D(right, top), {left, bottom}, {right, bottom}})
            addVertex(corner);
        addQuad(first, first + 1, first + 2, first + 3);
    }

    /// A quarter disc that fades out over one pixel. Quarters count clockwise from the lower right.
    void addCorner(QVector2D centre, int quarter)
    {
        const int hub = addVertex(centre);
        for (int step = 0; step <= m_segments; ++step) {
            const float turn = static_cast<float>(quarter) +
                               static_cast<float>(step) / static_cast<float>(m_segments);
            const float angle = turn * std::numbers::pi_v<float> / 2;
            const QVector2D outward(std::cos(angle), std::sin(angle));
            const int inner = addVertex(centre + outward * (m_radius - m_pixel / 2));
            addVertex(centre + outward * (m_radius + m_pixel / 2), false);
            if (step > 0) {
                addTriangle(hub, inner - 2, inner);
                addQuad(inner - 2, inner - 1, inner, inner + 1);
            }
        }
    }

    void copyTo(QSGGeometry& geometry) const
    {
        geometry.allocate(static_cast<int>(m_vertices.size()), static_cast<int>(m_indices.size()));
        std::ranges::copy(m_vertices, geometry.vertexDataAsColoredPoint2D());
        std::ranges::copy(m_indices, geometry.indexDataAsUShort());
    }

private:
    quint16 addVertex(QVector2D place, bool isOpaque = true)
    {
        // The material's colours are premultiplied.
        const QRgb color = isOpaque ? m_color : 0;
        m_vertices.emplace_back().set(place.x(), place.y(), static_cast<uchar>(qRed(color)),
                                      static_cast<uchar>(qGreen(color)),
                                      static_cast<uchar>(qBlue(color)),
                                      static_cast<uchar>(qAlpha(color)));
        return static_cast<quint16>(m_vertices.size() - 1);
    }

    void addTriangle(int a, int b, int c)
    {
        for (const int index : {a, b, c})
            m_indices.push_back(static_cast<quint16>(index));
    }

    void addQuad(int a, int b, int c, int d)
    {
        addTriangle(a, b, c);
        addTriangle(c, b, d);
    }

    float m_radius;
    float m_pixel;
    int m_segments;
    QRgb m_color = 0;
    std::vector<QSGGeometry::ColoredPoint2D> m_vertices;
    std::vector<quint16> m_indices;
};

QSGGeometryNode* makeMeshNode()
{
    auto* node = new QSGGeometryNode;
    node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_ColoredPoint2D(), 0));
    node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
    node->setMaterial(new QSGVertexColorMaterial);
    node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    return node;
}

} // namespace

RoundedShape::RoundedShape(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &RoundedShape::changed, this, &QQuickItem::update);
}

QSGNode* RoundedShape::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    const auto right = static_cast<float>(width());
    const auto bottom = static_cast<float>(height());
    const float faceBottom = bottom - m_lip;
    const float radius = m_radius;
    Mesh mesh(radius, 1 / static_cast<float>(window()->effectiveDevicePixelRatio()));
    const auto addLowerCorners = [&](float edge) {
        mesh.addCorner({right - radius, edge - radius}, 0);
        mesh.addCorner({radius, edge - radius}, 1);
    };

    if (m_lip > 0) {
        mesh.setColor(m_lipColor);
        mesh.addBox(radius, faceBottom, right - radius, bottom);
        mesh.addBox(0, faceBottom - radius, radius, bottom - radius);
        mesh.addBox(right - radius, faceBottom - radius, right, bottom - radius);
        addLowerCorners(bottom);
    }
    mesh.setColor(m_color);
    mesh.addBox(radius, 0, right - radius, radius);
    mesh.addBox(0, radius, right, faceBottom - radius);
    mesh.addBox(radius, faceBottom - radius, right - radius, faceBottom);
    addLowerCorners(faceBottom);
    mesh.addCorner({radius, radius}, 2);
    mesh.addCorner({right - radius, radius}, 3);

    auto* node = old ? static_cast<QSGGeometryNode*>(old) : makeMeshNode();
    mesh.copyTo(*node->geometry());
    node->markDirty(QSGNode::DirtyGeometry);
    return node;
}

} // namespace twenty48
