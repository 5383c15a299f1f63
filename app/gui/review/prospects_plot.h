#pragma once

#include "app/gui/review/review_model.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace twenty48 {

/// Draws a game's prospects from its first move to its last, as far as they are known. Where
/// several moves share a pixel it takes the lowest, so that no narrow escape is lost.
class ProspectsPlot : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        twenty48::ReviewModel* review READ review WRITE setReview NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(QColor fill MEMBER m_fill NOTIFY changed FINAL)
    Q_PROPERTY(QColor line MEMBER m_line NOTIFY changed FINAL)
    /// Of the dots on the turning points.
    Q_PROPERTY(QColor mark MEMBER m_mark NOTIFY changed FINAL)
    Q_PROPERTY(double lineWidth MEMBER m_lineWidth NOTIFY changed FINAL)
    /// The room above and below the curve, which is also the dots' radius.
    Q_PROPERTY(double margin MEMBER m_margin NOTIFY changed FINAL)

public:
    explicit ProspectsPlot(QQuickItem* parent = nullptr);

    ReviewModel* review() const { return m_review; }
    void setReview(ReviewModel* review);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointF pointAt(int position, double prospects) const;
    QPolygonF curve() const;

    QPointer<ReviewModel> m_review;
    QColor m_fill;
    QColor m_line;
    QColor m_mark;
    double m_lineWidth = 1;
    double m_margin = 0;
    /// The prospects at the top of the chart.
    double m_highest = 1;
};

} // namespace twenty48
