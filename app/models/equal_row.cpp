#include "app/models/equal_row.h"

#include <cmath>

namespace twenty48 {

EqualRow::EqualRow(QQuickItem* parent) : QQuickItem(parent)
{
    connect(this, &QQuickItem::widthChanged, this, &QQuickItem::polish);
    connect(this, &EqualRow::spacingChanged, this, &QQuickItem::polish);
}

void EqualRow::componentComplete()
{
    QQuickItem::componentComplete();
    updatePolish();
}

void EqualRow::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemChildAddedChange) {
        for (const auto signal : {&QQuickItem::implicitWidthChanged,
                                  &QQuickItem::implicitHeightChanged, &QQuickItem::visibleChanged})
            connect(data.item, signal, this, &QQuickItem::polish);
    } else if (change == ItemChildRemovedChange) {
        data.item->disconnect(this);
    } else {
        return;
    }
    polish();
}

void EqualRow::updatePolish()
{
    // Every child of a hidden item counts as hidden.
    if (!isVisible())
        return;
    QList<QQuickItem*> items = childItems();
    // A Repeater is a child with no size.
    items.removeIf(
        [](const QQuickItem* item) { return !item->isVisible() || item->implicitWidth() <= 0; });

    double widest = 1;
    for (const QQuickItem* item : std::as_const(items))
        widest = std::max(widest, std::ceil(item->implicitWidth()));
    const double fitting = std::floor((width() + m_spacing) / (widest + m_spacing));
    const auto perRow =
        width() > 0 ? std::max<qsizetype>(1, static_cast<qsizetype>(fitting)) : items.size() + 1;

    double top = 0;
    for (auto rowsLeft = (items.size() + perRow - 1) / perRow; rowsLeft > 0; --rowsLeft) {
        const auto count = (items.size() + rowsLeft - 1) / rowsLeft;
        top += placeRow(items.first(count), top) + m_spacing;
        items.remove(0, count);
    }
    setImplicitHeight(std::max(0.0, top - m_spacing));
}

double EqualRow::placeRow(const QList<QQuickItem*>& items, double top) const
{
    const double pitch = (width() + m_spacing) / static_cast<double>(items.size());
    double left = 0;
    double height = 0;
    for (QQuickItem* item : items) {
        item->setPosition({std::round(left), top});
        left += pitch;
        item->setWidth(std::round(left - m_spacing) - item->x());
        height = std::max(height, std::ceil(item->implicitHeight()));
    }
    for (QQuickItem* item : items)
        item->setHeight(height);
    return height;
}

} // namespace twenty48
