#include "app/gui/review/prospects_plot.h"

#include <QPainter>

namespace twenty48 {

ProspectsPlot::ProspectsPlot(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &ProspectsPlot::changed, this, [this] { update(); });
}

void ProspectsPlot::setReview(ReviewModel* review)
{
    if (m_review)
        m_review->disconnect(this);
    m_review = review;
    if (review)
        connect(review, &ReviewModel::changed, this, [this] { update(); });
    emit changed();
}

void ProspectsPlot::paint(QPainter* painter)
{
    if (!m_review || m_review->review().knownCount() == 0)
        return;
    const Review& review = m_review->review();
    m_highest = std::numeric_limits<double>::min();
    for (int position = 0; position <= review.moveCount(); ++position)
        m_highest = std::max(m_highest, 1.1 * review.prospectsAfter(position).value_or(0));

    const QPolygonF points = curve();
    QPolygonF area = points;
    area << QPointF(points.last().x(), height()) << QPointF(points.first().x(), height());
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_fill);
    painter->drawPolygon(area);
    painter->setPen(QPen(m_line, m_lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points);

    painter->setPen(Qt::NoPen);
    painter->setBrush(m_mark);
    for (const int position : m_review->turningPoints()) {
        painter->drawEllipse(pointAt(position, review.prospectsAfter(position).value_or(0)),
                             m_margin, m_margin);
    }
}

QPointF ProspectsPlot::pointAt(int position, double prospects) const
{
    const double along = static_cast<double>(position) / m_review->review().moveCount();
    return {m_margin + along * (width() - 2 * m_margin),
            m_margin + (1 - prospects / m_highest) * (height() - 2 * m_margin)};
}

QPolygonF ProspectsPlot::curve() const
{
    const Review& review = m_review->review();
    QPolygonF points;
    int lastPixel = -1;
    for (int position = 0; position <= review.moveCount(); ++position) {
        const std::optional<double> prospects = review.prospectsAfter(position);
        if (!prospects)
            continue;
        const QPointF point = pointAt(position, *prospects);
        const auto pixel = static_cast<int>(point.x());
        if (std::exchange(lastPixel, pixel) != pixel)
            points << point;
        else if (point.y() > points.last().y())
            points.last() = point;
    }
    return points;
}

} // namespace twenty48
