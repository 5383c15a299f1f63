#include "app/gui/items/path_item.h"

#include <QLineF>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace twenty48 {
namespace {

void addArc(QPainterPath& path, qreal radius, bool isClockwise, QPointF end)
{
    const QLineF chord(path.currentPosition(), end);
    const qreal rise =
        std::sqrt(std::max(0.0, radius * radius - chord.length() * chord.length() / 4));
    const QLineF left = chord.normalVector().unitVector();
    const QPointF centre =
        chord.center() + QPointF(left.dx(), left.dy()) * (isClockwise ? -rise : rise);
    const QLineF first(centre, chord.p1());
    const qreal anticlockwise = first.angleTo({centre, end});
    const QPointF corner(radius, radius);
    path.arcTo({centre - corner, centre + corner}, first.angle(),
               isClockwise ? anticlockwise - 360 : anticlockwise);
}

void addCommand(QPainterPath& path, QChar command, QStringView arguments)
{
    const QList<QStringView> words = arguments.split(u' ', Qt::SkipEmptyParts);
    const auto number = [&words](int index) { return words.value(index).toDouble(); };
    const auto point = [&number](int index) { return QPointF(number(index), number(index + 1)); };
    switch (command.unicode()) {
    case u'M':
        path.moveTo(point(0));
        break;
    case u'L':
        path.lineTo(point(0));
        break;
    case u'H':
        path.lineTo(number(0), path.currentPosition().y());
        break;
    case u'V':
        path.lineTo(path.currentPosition().x(), number(0));
        break;
    case u'Q':
        path.quadTo(point(0), point(2));
        break;
    case u'A':
        addArc(path, number(0), number(4) != 0, point(5));
        break;
    case u'Z':
        path.closeSubpath();
        break;
    default:
        qWarning("PathItem cannot draw the command %c", command.toLatin1());
    }
}

} // namespace

PathItem::PathItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    for (const auto signal : {&PathItem::changed, &PathItem::fillChanged})
        connect(this, signal, this, [this] { update(); });
}

void PathItem::paint(QPainter* painter)
{
    QPainterPath path;
    for (auto command = m_path.cbegin(); command != m_path.cend();) {
        const auto next =
            std::find_if(command + 1, m_path.cend(), [](QChar c) { return c.isLetter(); });
        addCommand(path, *command, {command + 1, next});
        command = next;
    }
    painter->setRenderHint(QPainter::Antialiasing);
    painter->scale(width() / 24, height() / 24);
    painter->fillPath(path, m_fill);
    painter->strokePath(path, QPen(m_color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace twenty48
