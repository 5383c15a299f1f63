#include "app/messages/review_wording.h"

#include "app/messages/hint_wording.h"
#include "core/coach/network/layout.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr double notableLuck = 0.15;

int percentOf(double share)
{
    return static_cast<int>(std::lround(100 * share));
}

} // namespace

QString ReviewWording::accuracy(const Review& review)
{
    return u"%1%"_s.arg(static_cast<int>(review.accuracy()));
}

QString ReviewWording::verdict(const Review& review)
{
    if (review.moveCount() == 0)
        return tr("There are no moves to review yet.");
    const std::vector<int> costliest = review.costliestMoves();
    const std::optional<Cause> cause = review.causeOfLoss();
    if (!cause) {
        return costliest.empty()
                   ? tr("Well played: no move cost you much.")
                   : tr("This game is not lost. Move %1 cost you most.").arg(costliest.front());
    }
    switch (*cause) {
    case Cause::Play:
        return tr("It was the moves, not bad luck: better ones could have saved this game.");
    case Cause::Luck:
        return tr("It was bad luck, not bad play: the new tiles fell badly at the end.");
    case Cause::Both:
        break;
    }
    return tr("A few weak moves and some unlucky tiles ended this game.");
}

QString ReviewWording::caveat(int size)
{
    return layoutFor(size) ? QString()
                           : tr("The coach is trained on 4×4 and 5×5. At this size its grades are "
                                "rough.");
}

QString ReviewWording::gradeTitle(Grade grade)
{
    const std::array titles{tr("Best moves"), tr("Good moves"), tr("Inaccuracies"), tr("Mistakes"),
                            tr("Blunders")};
    return titles.at(static_cast<std::size_t>(grade));
}

QString ReviewWording::heading(int number, const MoveReview& move)
{
    const std::array grades{tr("Best"), tr("Good"), tr("Inaccuracy"), tr("Mistake"), tr("Blunder")};
    return tr("Move %1: %2")
        .arg(number)
        .arg(move.wasForced ? tr("Forced") : grades.at(static_cast<std::size_t>(move.grade())));
}

QString ReviewWording::explanation(const MoveReview& move)
{
    const QString played = HintWording::name(move.played);
    const QString best = HintWording::name(move.best);
    if (move.wasForced)
        return tr("%1 was the only move.").arg(played);
    if (move.grade() == Grade::Best)
        return tr("%1 is the coach's choice too.").arg(played);
    if (move.grade() == Grade::Good)
        return tr("%1 is nearly as good as %2.").arg(played, best);
    if (move.playedValue == 0)
        return tr("%1 lost the game. %2 was better.").arg(played, best);
    if (move.wasFatal)
        return tr("%1 risked losing at once. %2 was better.").arg(played, best);
    return tr("%1 cost %3% of your prospects. %2 was better.")
        .arg(played, best)
        .arg(std::min(99, percentOf(move.loss())));
}

QString ReviewWording::luck(const Review& review, int number)
{
    const double luck = review.luckOf(number).value_or(0);
    if (luck <= -notableLuck)
        return tr("The new tile was unlucky.");
    return luck >= notableLuck ? tr("The new tile was lucky.") : QString();
}

} // namespace twenty48
