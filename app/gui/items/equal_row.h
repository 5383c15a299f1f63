#pragma once

#include <QQuickItem>

namespace twenty48 {

/// Shares its width equally among its children. If the widest would then not fit, as with large
/// text, they share only what is spare, or else go onto as many rows as it takes.
class EqualRow : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double spacing MEMBER m_spacing NOTIFY spacingChanged FINAL)

public:
    explicit EqualRow(QQuickItem* parent = nullptr);

signals:
    void spacingChanged();

protected:
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void updatePolish() override;

private:
    double pitchNeeded(const QQuickItem* item) const;
    double pitchNeeded(const QList<QQuickItem*>& items) const;
    /// Returns the row's height.
    double placeRow(const QList<QQuickItem*>& items, double top) const;

    double m_spacing = 0;
};

} // namespace twenty48
