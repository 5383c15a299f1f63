#include "app/messages/hint_wording.h"

#include "app/messages/reason_wording.h"
#include "core/review/grade.h"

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

bool isSolved(const Advice& advice)
{
    return advice.judgement == Judgement::Sound && std::ranges::count(advice.isExact, true) > 0;
}

} // namespace

QString HintWording::name(Direction direction)
{
    const std::array names{tr("Left"), tr("Right"), tr("Up"), tr("Down")};
    return names.at(static_cast<std::size_t>(direction));
}

QString HintWording::chance(double chance)
{
    const long percent = std::lround(100 * chance);
    return u"%1%"_s.arg(std::clamp<long>(percent, chance > 0, 99 + (chance >= 1)));
}

QString HintWording::figure(const Advice& advice, Direction direction)
{
    if (isSolved(advice)) {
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
    if (direction == advice.best)
        return tr("Best");
    const Grade grade = gradeOf(*loss);
    return grade <= Grade::Good ? tr("Good") : grade == Grade::Inaccuracy ? tr("Weak") : tr("Bad");
}

QString HintWording::comparison(const Advice& advice, Direction direction)
{
    const QString shown = figure(advice, direction);
    return shown.isEmpty()
               ? tr("%1: %2").arg(name(direction), verdict(advice, direction))
               : tr("%1: %2, %3").arg(name(direction), verdict(advice, direction), shown);
}

QString HintWording::goal(double exactChance, Tile target)
{
    return tr("%1 to make %2.").arg(chance(exactChance)).arg(target.value());
}

QString HintWording::remark(const Hint& hint)
{
    const Advice& advice = hint.advice;
    if (!advice.best)
        return {};
    if (advice.judgement == Judgement::Lost)
        return tr("Every move loses.");
    if (advice.awaitsSolution)
        return tr("Solving this position…");
    QString reason = hint.reason ? ReasonWording::sentence(*hint.reason) : QString();
    if (advice.judgement == Judgement::Unsure)
        return joinSentences({tr("The coach cannot judge this position."), reason});
    if (advice.isSolvedWhole) {
        const int moves = 1 + (advice.topValue() + Horizon().oneMove() / 2) / Horizon().oneMove();
        return joinSentences(
            {tr("Perfect play lasts %n move(s) on average.", nullptr, moves), reason});
    }
    if (advice.solution && isSolved(advice))
        return joinSentences(
            {goal(advice.solution->bestChance(), advice.solution->target), reason});
    if (hint.reason)
        return reason;
    if (advice.isForced())
        return tr("No other move is possible.");
    const auto isClearlyWorse = [&advice](Direction direction) {
        return gradeOf(advice.lossOf(direction).value_or(0)) > Grade::Good;
    };
    return std::ranges::any_of(allDirections, isClearlyWorse)
               ? tr("It comes out best when the coach looks ahead.")
               : tr("The other moves are nearly as good.");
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
