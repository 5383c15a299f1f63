#pragma once

#include "app/gui/models/direction.h"
#include "core/coach/search/advice.h"

#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The coach's advice on one board, for QML.
class HintModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(bool given READ isGiven NOTIFY changed FINAL)
    Q_PROPERTY(twenty48::QmlDirection::Value bestDirection READ bestDirection NOTIFY changed FINAL)
    Q_PROPERTY(QString suggestion READ suggestion NOTIFY changed FINAL)
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    // These four have an item for each direction, with or without a hint.
    Q_PROPERTY(QList<bool> possible READ possible NOTIFY changed FINAL)
    Q_PROPERTY(QStringList figures READ figures NOTIFY changed FINAL)
    Q_PROPERTY(QStringList verdicts READ verdicts NOTIFY changed FINAL)
    Q_PROPERTY(QStringList comparisons READ comparisons NOTIFY changed FINAL)

public:
    /// Advice with no best move is no hint.
    void show(const Advice& advice);

    bool isGiven() const { return m_advice.best.has_value(); }
    QmlDirection::Value bestDirection() const;
    QString suggestion() const;
    QString remark() const;
    QList<bool> possible() const;
    QStringList figures() const;
    QStringList verdicts() const;
    QStringList comparisons() const;

signals:
    void changed();

private:
    QStringList describeEach(QString (*describe)(const Advice&, Direction)) const;

    Advice m_advice;
};

} // namespace twenty48
