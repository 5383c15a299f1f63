#include "app/messages/hint_wording.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace twenty48 {

QString HintWording::name(Direction direction)
{
    const std::array names{tr("Left"), tr("Right"), tr("Up"), tr("Down")};
    return names.at(static_cast<std::size_t>(direction));
}

std::optional<int> HintWording::percent(const Advice& advice, Direction direction)
{
    const std::optional<double> loss = advice.lossOf(direction);
    return loss ? std::optional(100 - static_cast<int>(std::ceil(100 * *loss))) : std::nullopt;
}

QString HintWording::verdict(const Advice& advice, Direction direction)
{
    const std::optional<int> kept = percent(advice, direction);
    if (!kept)
        return tr("Blocked");
    if (direction == advice.best)
        return tr("Best");
    return *kept >= 98 ? tr("Good") : *kept >= 90 ? tr("Weak") : tr("Bad");
}

QString HintWording::comparison(const Advice& advice, Direction direction)
{
    const std::optional<int> kept = percent(advice, direction);
    return kept ? tr("%1: %2, %3%").arg(name(direction), verdict(advice, direction)).arg(*kept)
                : tr("%1: %2").arg(name(direction), verdict(advice, direction));
}

QString HintWording::suggestion(const Advice& advice)
{
    const std::array texts{tr("Hint: move left."), tr("Hint: move right."), tr("Hint: move up."),
                           tr("Hint: move down.")};
    return advice.best ? texts.at(static_cast<std::size_t>(*advice.best)) : tr("No move is left.");
}

QStringList HintWording::ranking(const Advice& advice)
{
    auto directions = allDirections;
    std::ranges::stable_sort(directions, std::greater(),
                             [&advice](Direction direction) { return advice.valueOf(direction); });
    QStringList lines;
    for (const Direction direction : directions)
        lines << comparison(advice, direction);
    return lines;
}

QString HintWording::speedTitle(AutoplaySpeed speed)
{
    const std::array titles{u"1×"_s, u"4×"_s, u"20×"_s, tr("Max")};
    return titles.at(static_cast<std::size_t>(speed));
}

} // namespace twenty48
