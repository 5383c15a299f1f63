#include "app/messages/hint_wording.h"

#include "app/messages/reason_wording.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

/// Only the best direction and its equals get 100.
std::optional<int> percentKept(const Advice& advice, Direction direction)
{
    const std::optional<double> loss = advice.lossOf(direction);
    return loss ? std::optional(100 - static_cast<int>(std::ceil(100 * *loss))) : std::nullopt;
}

} // namespace

QString HintWording::name(Direction direction)
{
    const std::array names{tr("Left"), tr("Right"), tr("Up"), tr("Down")};
    return names.at(static_cast<std::size_t>(direction));
}

QString HintWording::name(Grade grade)
{
    const std::array names{tr("Best"), tr("Good"), tr("Inaccuracy"), tr("Mistake"), tr("Blunder")};
    return names.at(static_cast<std::size_t>(grade));
}

QString HintWording::chance(double chance)
{
    const long percent = std::lround(100 * chance);
    return u"%1%"_s.arg(std::clamp<long>(percent, chance > 0, 99 + (chance >= 1)));
}

QString HintWording::figure(const Advice& advice, Direction direction)
{
    if (advice.solution) {
        const std::optional<double> exact = advice.exactChanceOf(direction);
        return exact ? chance(*exact) : QString();
    }
    const std::optional<int> kept = percentKept(advice, direction);
    return kept && advice.isJudged(direction) ? u"%1%"_s.arg(*kept) : QString();
}

QString HintWording::verdict(const Advice& advice, Direction direction)
{
    const std::optional<double> loss = advice.lossOf(direction);
    if (!loss)
        return tr("Blocked");
    if (advice.judgement == Judgement::Lost)
        return tr("Loses");
    if (!advice.isJudged(direction))
        return direction == advice.best ? tr("Best guess") : tr("Unclear");
    return name(direction == advice.best ? Grade::Best : std::max(Grade::Good, gradeOf(*loss)));
}

QString HintWording::comparison(const Advice& advice, Direction direction)
{
    const QString shown = figure(advice, direction);
    if (shown.isEmpty())
        return tr("%1: %2").arg(name(direction), verdict(advice, direction));
    return (advice.solution ? tr("%1: %2, an exact chance of %3") : tr("%1: %2, %3"))
        .arg(name(direction), verdict(advice, direction), shown);
}

QString HintWording::merit(const Hint& hint)
{
    const Advice& advice = hint.advice;
    if (advice.isForced())
        return tr("No other move is possible.");
    const auto isClearlyWorse = [&advice](Direction direction) {
        return gradeOf(advice.lossOf(direction).value_or(0)) > Grade::Good;
    };
    QString merit;
    if (!hint.merits.empty())
        merit = ReasonWording::sentence(hint.merits.front());
    else if (hint.drawback || std::ranges::any_of(allDirections, isClearlyWorse))
        merit = tr("It comes out best when the coach looks ahead.");
    else if (advice.judgement == Judgement::Sound)
        merit = tr("The other moves are nearly as good.");
    return joinSentences({merit, hint.drawback ? ReasonWording::price(*hint.drawback) : QString()});
}

QString HintWording::remark(const Hint& hint)
{
    const Advice& advice = hint.advice;
    if (!advice.best)
        return {};
    if (advice.judgement == Judgement::Lost)
        return tr("Every move loses.");
    QString standing;
    if (advice.awaitsSolution) {
        standing = tr("Solving this position…");
    } else if (advice.judgement == Judgement::Unsure) {
        standing = tr("The coach cannot judge this position.");
    } else if (advice.isSolvedWhole) {
        const int moves = 1 + (advice.topValue() + Horizon().oneMove() / 2) / Horizon().oneMove();
        standing = tr("Perfect play lasts %n move(s) on average.", nullptr, moves);
    } else if (advice.solution) {
        standing = tr("Solved: %1 to make %2.")
                       .arg(chance(advice.solution->bestChance()))
                       .arg(advice.solution->target.value());
    }
    return joinSentences({standing, merit(hint)});
}

QString HintWording::summary(const Hint& hint)
{
    return joinSentences({suggestion(hint.advice), remark(hint)});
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

} // namespace twenty48
