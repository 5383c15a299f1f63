#include "app/gui/items/equal_row.h"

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

    const double room = width() > 0 ? width() + m_spacing : std::numeric_limits<double>::max();
    double widest = 1;
    for (const QQuickItem* item : std::as_const(items))
        widest = std::max(widest, pitchNeeded(item));
    const auto perRow = pitchNeeded(items) <= room
                            ? items.size() + 1
                            : std::max<qsizetype>(1, static_cast<qsizetype>(room / widest));

    double top = 0;
    for (auto rowsLeft = (items.size() + perRow - 1) / perRow; rowsLeft > 0; --rowsLeft) {
        const auto count = (items.size() + rowsLeft - 1) / rowsLeft;
        top += placeRow(items.first(count), top) + m_spacing;
        items.remove(0, count);
    }
    setImplicitHeight(std::max(0.0, top - m_spacing));
}

double EqualRow::pitchNeeded(const QQuickItem* item) const
{
    return std::ceil(item->implicitWidth()) + m_spacing;
}

double EqualRow::pitchNeeded(const QList<QQuickItem*>& items) const
{
    double sum = 0;
    for (const QQuickItem* item : items)
        sum += pitchNeeded(item);
    return sum;
}

double EqualRow::placeRow(const QList<QQuickItem*>& items, double top) const
{
    const auto count = static_cast<double>(items.size());
    // Squeezed before the row has a width, wrapped text would change its implicit width for ever.
    const double share = (width() > 0 ? width() + m_spacing : pitchNeeded(items)) / count;
    const double spareEach = share - pitchNeeded(items) / count;
    const bool isEqual = std::ranges::all_of(
        items, [&](const QQuickItem* item) { return pitchNeeded(item) <= share; });
    double left = 0;
    double height = 0;
    for (QQuickItem* item : items) {
        item->setPosition({std::round(left), top});
        left += isEqual ? share : pitchNeeded(item) + spareEach;
        item->setWidth(std::round(left - m_spacing) - item->x());
        height = std::max(height, std::ceil(item->implicitHeight()));
    }
    for (QQuickItem* item : items)
        item->setHeight(height);
    return height;
}

} // namespace twenty48
