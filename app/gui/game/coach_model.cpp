#include "app/gui/game/coach_model.h"

#include "app/base/strings.h"
#include "app/messages/hint_wording.h"

namespace twenty48 {

CoachModel::CoachModel(Assistant& assistant) : m_assistant(assistant)
{
    connect(&assistant, &Assistant::hintChanged, this,
            [this] { m_hint.show(m_assistant.explainedHint()); });
    connect(&assistant, &Assistant::autoplayingChanged, this, &CoachModel::autoplayingChanged);
    connect(&assistant, &Assistant::speedChanged, this, &CoachModel::speedChanged);
}

QString CoachModel::speed() const
{
    return toQString(autoplaySpeedNames.of(m_assistant.speed()));
}

void CoachModel::setSpeed(const QString& name)
{
    m_assistant.setSpeed(autoplaySpeedNames.find(name.toStdString()).value_or(m_assistant.speed()));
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
    emit m_hint.changed();
    emit speedChanged();
}

} // namespace twenty48
