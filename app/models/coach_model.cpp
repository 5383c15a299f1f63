#include "app/models/coach_model.h"

#include "app/session/hint_wording.h"
#include "app/session/strings.h"

namespace twenty48 {

CoachModel::CoachModel(Coaching& coaching) : m_coaching(coaching)
{
    connect(&coaching, &Coaching::hintChanged, this, &CoachModel::hintChanged);
    connect(&coaching, &Coaching::autoplayingChanged, this, &CoachModel::autoplayingChanged);
    connect(&coaching, &Coaching::speedChanged, this, &CoachModel::speedChanged);
}

QmlDirection::Value CoachModel::bestDirection() const
{
    return static_cast<QmlDirection::Value>(advice().best.value_or(Direction::Left));
}

QString CoachModel::suggestion() const
{
    return HintWording::suggestion(advice());
}

QList<int> CoachModel::percents() const
{
    QList<int> percents;
    for (const Direction direction : allDirections)
        percents << HintWording::percent(advice(), direction).value_or(-1);
    return percents;
}

QStringList CoachModel::verdicts() const
{
    return describeEach(&HintWording::verdict);
}

QStringList CoachModel::comparisons() const
{
    return describeEach(&HintWording::comparison);
}

QString CoachModel::speed() const
{
    return toQString(autoplaySpeedNames.of(m_coaching.speed()));
}

void CoachModel::setSpeed(const QString& name)
{
    m_coaching.setSpeed(autoplaySpeedNames.find(name.toStdString()).value_or(m_coaching.speed()));
}

QStringList CoachModel::speedNames()
{
    QStringList names;
    for (const std::string_view name : autoplaySpeedNames.words)
        names << toQString(name);
    return names;
}

QStringList CoachModel::speedTitles()
{
    QStringList titles;
    for (std::size_t speed = 0; speed < autoplaySpeedNames.words.size(); ++speed)
        titles << HintWording::speedTitle(static_cast<AutoplaySpeed>(speed));
    return titles;
}

void CoachModel::retranslate()
{
    emit hintChanged();
    emit speedChanged();
}

QStringList CoachModel::describeEach(QString (*describe)(const Advice&, Direction)) const
{
    QStringList texts;
    for (const Direction direction : allDirections)
        texts << describe(advice(), direction);
    return texts;
}

} // namespace twenty48
