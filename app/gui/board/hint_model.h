#pragma once

#include "app/coaching/hint_giver.h"
#include "app/gui/board/marks.h"
#include "app/gui/items/row.h"
#include "app/messages/hint_wording.h"

namespace twenty48 {

/// What a hint says of one direction.
struct HintOption {
    Q_GADGET
    QML_VALUE_TYPE(hintOption)

public:
    TWENTY48_FIELD(bool, isPossible)
    TWENTY48_FIELD(QString, figure)
    TWENTY48_FIELD(QString, verdict)
    TWENTY48_FIELD(QString, comparison)
    /// Whether the figure is an exact chance.
    TWENTY48_FIELD(bool, isExact)
};

/// The coach's advice on one board, for QML.
class HintModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(bool given READ isGiven NOTIFY changed FINAL)
    /// A Direction, or -1 without a hint.
    Q_PROPERTY(int bestDirection READ bestDirection NOTIFY changed FINAL)
    Q_PROPERTY(QString suggestion READ suggestion NOTIFY changed FINAL)
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    /// Those that the remark is about.
    Q_PROPERTY(QList<int> markedCells READ markedCells NOTIFY changed FINAL)
    /// By Direction, with or without a hint.
    Q_PROPERTY(QList<twenty48::HintOption> options READ options NOTIFY changed FINAL)

public:
    void follow(const HintGiver& giver);

    bool isGiven() const { return m_hint.advice.best.has_value(); }
    int bestDirection() const { return arrowOf(m_hint.advice.best); }
    QString suggestion() const { return HintWording::suggestion(m_hint.advice); }
    QString remark() const { return HintWording::remark(m_hint); }
    QList<int> markedCells() const
    {
        return m_hint.merits.empty() ? QList<int>() : listOf(m_hint.merits.front().cells);
    }
    QList<HintOption> options() const;

signals:
    void changed();

private:
    Hint m_hint;
};

} // namespace twenty48
