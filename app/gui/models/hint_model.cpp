#include "app/gui/models/hint_model.h"

#include "app/messages/hint_wording.h"

namespace twenty48 {

void HintModel::show(const Advice& advice)
{
    if (std::exchange(m_advice, advice) != advice)
        emit changed();
}

QmlDirection::Value HintModel::bestDirection() const
{
    return static_cast<QmlDirection::Value>(m_advice.best.value_or(Direction::Left));
}

QString HintModel::suggestion() const
{
    return HintWording::suggestion(m_advice);
}

QList<int> HintModel::percents() const
{
    QList<int> percents;
    for (const Direction direction : allDirections)
        percents << HintWording::percent(m_advice, direction).value_or(-1);
    return percents;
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
        texts << describe(m_advice, direction);
    return texts;
}

} // namespace twenty48
