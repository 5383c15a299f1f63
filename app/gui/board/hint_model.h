#pragma once

#include "app/gui/board/direction.h"
#include "core/review/reasons/reasons.h"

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
    /// Those that the remark is about.
    Q_PROPERTY(QList<int> markedCells READ markedCells NOTIFY changed FINAL)
    // These four have an item for each direction, with or without a hint.
    Q_PROPERTY(QList<bool> possible READ possible NOTIFY changed FINAL)
    Q_PROPERTY(QStringList figures READ figures NOTIFY changed FINAL)
    Q_PROPERTY(QStringList verdicts READ verdicts NOTIFY changed FINAL)
    Q_PROPERTY(QStringList comparisons READ comparisons NOTIFY changed FINAL)

public:
    /// Advice with no best move is no hint.
    void show(const Hint& hint);

    bool isGiven() const { return m_hint.advice.best.has_value(); }
    QmlDirection::Value bestDirection() const;
    QString suggestion() const;
    QString remark() const;
    QList<int> markedCells() const;
    QList<bool> possible() const;
    QStringList figures() const;
    QStringList verdicts() const;
    QStringList comparisons() const;

signals:
    void changed();

private:
    QStringList describeEach(QString (*describe)(const Advice&, Direction)) const;

    Hint m_hint;
};

} // namespace twenty48
