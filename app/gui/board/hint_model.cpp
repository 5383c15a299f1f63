#include "app/gui/board/hint_model.h"

#include "app/settings/translator.h"

namespace twenty48 {

void HintModel::follow(const HintGiver& giver)
{
    onLanguageChange(this, &HintModel::changed);
    connect(&giver, &HintGiver::changed, this, [this, &giver] {
        m_hint = giver.hint();
        emit changed();
    });
}

QList<HintOption> HintModel::options() const
{
    const Advice& advice = m_hint.advice;
    QList<HintOption> options;
    for (const Direction direction : allDirections) {
        if (!advice.best) {
            options << HintOption{
                true, {}, HintWording::name(direction), HintWording::name(direction), false};
            continue;
        }
        // The best direction is always 100%, so its figure is hidden unless it is an exact chance.
        const bool hasFigure = direction != advice.best || advice.exactChanceOf(direction);
        options << HintOption{advice.valueOf(direction).has_value(),
                              hasFigure ? HintWording::figure(advice, direction) : QString(),
                              HintWording::verdict(advice, direction),
                              HintWording::comparison(advice, direction),
                              advice.exactChanceOf(direction).has_value()};
    }
    return options;
}

} // namespace twenty48
