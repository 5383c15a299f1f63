#include "app/gui/board/hint_model.h"

#include "app/gui/board/marks.h"
#include "app/messages/hint_wording.h"

namespace twenty48 {

void HintModel::show(const Hint& hint)
{
    if (std::exchange(m_hint, hint) != hint)
        emit changed();
}

QmlDirection::Value HintModel::bestDirection() const
{
    return static_cast<QmlDirection::Value>(m_hint.advice.best.value_or(Direction::Left));
}

QString HintModel::suggestion() const
{
    return HintWording::suggestion(m_hint.advice);
}

QString HintModel::remark() const
{
    return HintWording::remark(m_hint);
}

QList<int> HintModel::markedCells() const
{
    return cellsOf(m_hint.reason);
}

QList<bool> HintModel::possible() const
{
    QList<bool> possible;
    for (const Direction direction : allDirections)
        possible << m_hint.advice.valueOf(direction).has_value();
    return possible;
}

QStringList HintModel::figures() const
{
    return describeEach([](const Advice& advice, Direction direction) {
        // That the best keeps all of its own value is no news.
        return direction == advice.best && !advice.exactChanceOf(direction)
                   ? QString()
                   : HintWording::figure(advice, direction);
    });
}

QStringList HintModel::verdicts() const
{
    return describeEach(&HintWording::verdict);
}

QStringList HintModel::comparisons() const
{
    return describeEach(&HintWording::comparison);
}

QStringList HintModel::describeEach(QString (*describe)(const Advice&, Direction)) const
{
    QStringList texts;
    for (const Direction direction : allDirections)
        texts << describe(m_hint.advice, direction);
    return texts;
}

} // namespace twenty48
