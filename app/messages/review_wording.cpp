#include "app/messages/review_wording.h"

#include "app/messages/hint_wording.h"
#include "app/messages/reason_wording.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr double notableLuck = blunderLoss;

/// Of a loss that is not total.
int percentOf(double loss)
{
    return std::min(99, static_cast<int>(std::lround(100 * loss)));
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
        if (!costliest.empty())
            return review.accuracy() >= Review::goodAccuracy
                       ? tr("A sound game so far, with a few slips.")
                       : tr("This game is not lost, but some moves cost you a lot.");
        return review.accuracy() >= Review::goodAccuracy &&
                       3 * review.unsureCount() < review.moveCount()
                   ? tr("Well played: no move cost you much.")
                   : tr("This game is not lost, and no one move stands out.");
    }
    if (!review.hasGrades() && costliest.empty())
        return tr("The coach cannot tell what lost this game.");
    switch (*cause) {
    case Cause::Play:
        return review.hasGrades() && review.accuracy() >= Review::goodAccuracy
                   ? tr("You played well, until a few moves lost the game.")
                   : tr("Better moves could have saved this game.");
    case Cause::Luck:
        return review.count(Grade::Mistake) + review.count(Grade::Blunder) > 0
                   ? tr("You got over your mistakes, and then the new tiles fell badly.")
                   : tr("It was bad luck, not bad play: the new tiles fell badly at the end.");
    case Cause::Both:
        break;
    }
    return tr("Weak moves and unlucky tiles together ended this game.");
}

QString ReviewWording::caveat(const Review& review)
{
    if (!review.hasGrades())
        return tr("With this size and these rules, the coach can judge few moves of such a game.");
    return review.unsureCount() > 0
               ? tr("The coach cannot judge %n move(s).", nullptr, review.unsureCount())
               : QString();
}

QString ReviewWording::habitDetail(HabitCount habit)
{
    return joinSentences(
        {tr("%n time(s) in this game.", nullptr, habit.count), ReasonWording::remedy(habit.habit)});
}

QString ReviewWording::sentence(const TurningPoint& point)
{
    if (point.isExile()) {
        return tr("At move %1 your %2 left its corner, and never settled in one again.")
            .arg(point.from)
            .arg(point.exiled.value());
    }
    if (point.loss >= 1)
        return tr("Move %1 lost the game.").arg(point.to);
    const QString cost =
        point.from == point.to
            ? tr("Move %1 cost %2% of your prospects.").arg(point.from)
            : tr("Moves %1 to %2 cost %3% of your prospects.").arg(point.from).arg(point.to);
    return joinSentences({cost.arg(percentOf(point.loss)),
                          point.wasMended ? tr("You got away with it.") : QString()});
}

QString ReviewWording::gradeTitle(Grade grade)
{
    const std::array titles{tr("Best moves"), tr("Good moves"), tr("Inaccuracies"), tr("Mistakes"),
                            tr("Blunders")};
    return titles.at(static_cast<std::size_t>(grade));
}

QString ReviewWording::heading(int number, const MoveReview& move)
{
    QString verdict = HintWording::name(move.grade());
    if (move.judgement == Judgement::Lost)
        verdict = tr("Already lost");
    else if (move.wasForced)
        verdict = tr("Forced");
    else if (!move.isTrusted())
        verdict = tr("Not judged");
    return tr("Move %1: %2").arg(number).arg(verdict);
}

QString ReviewWording::explanation(const MoveReview& move)
{
    const QString played = HintWording::name(move.played);
    const QString best = HintWording::name(move.best);
    if (move.judgement == Judgement::Lost)
        return tr("No move could have saved this position.");
    if (move.wasForced)
        return tr("%1 was the only move.").arg(played);
    if (!move.isTrusted())
        return tr("The coach cannot tell how good %1 was here.").arg(played);
    if (!move.target.isEmpty() && !move.wasFatal)
        return exactExplanation(move);
    if (move.grade() == Grade::Best)
        return tr("%1 is the coach's choice too.").arg(played);
    if (move.grade() == Grade::Good)
        return tr("%1 is nearly as good as %2.").arg(played, best);

    if (move.playedValue == 0)
        return tr("%1 was better.").arg(best);
    if (move.wasFatal)
        return tr("A needless risk that ends the game is a blunder. %1 was better.").arg(best);
    return tr("It cost %2% of your prospects. %1 was better.")
        .arg(best)
        .arg(percentOf(move.loss()));
}

QString ReviewWording::fault(const Reason& reason, double loss)
{
    return reason.code == ReasonCode::Other ? cost(reason.played, loss)
                                            : ReasonWording::sentence(reason);
}

QString ReviewWording::fault(const Review& review, const Game& game, int number)
{
    const std::optional<Reason> reason = flaggedReason(review, game, number);
    if (!reason)
        return {};
    const MoveReview move = review.move(number).value_or(MoveReview());
    if (reason->code == ReasonCode::MergesTooSoon)
        return ReasonWording::sentence(*reason);
    return joinSentences({hastyMerge(move, game.turn(number), game.setup().rules),
                          ReasonWording::sentence(*reason)});
}

QString ReviewWording::hastyMerge(const MoveReview& move, const Turn& turn, const Rules& rules)
{
    const Board& before = turn.before;
    const Tile joined = tileAt(before, largestMergedIn(turn.slide, before));
    const Tile joinedByBest =
        tileAt(before, largestMergedIn(slide(before, move.best, rules), before));
    return isLarge(joined, before) && joinedByBest < joined
               ? tr("Joining the two %1s could wait.").arg(joined.value())
               : QString();
}

QString ReviewWording::cost(Direction direction, double loss)
{
    const QString move = HintWording::name(direction);
    return loss < 1 ? tr("%1 costs %2% of your prospects.").arg(move).arg(percentOf(loss))
                    : tr("%1 loses the game.").arg(move);
}

QString ReviewWording::comment(const Review& review, const Game& game, int number)
{
    return joinSentences({fault(review, game, number),
                          explanation(review.move(number).value_or(MoveReview())),
                          luck(review, number)});
}

QString ReviewWording::exactExplanation(const MoveReview& move)
{
    const QString played =
        tr("%1: %2 to make %3.")
            .arg(HintWording::name(move.played), HintWording::chance(move.playedChance))
            .arg(move.target.value());
    if (move.grade() == Grade::Best)
        return tr("%1 No move does better.").arg(played);
    return tr("%1 %2 gives %3.")
        .arg(played, HintWording::name(move.best), HintWording::chance(move.bestChance));
}

QString ReviewWording::luck(const Review& review, int number)
{
    const MoveReview move = review.move(number).value_or(MoveReview());
    const bool isRiskNamed = move.isFlagged() && move.reason <= ReasonCode::RisksLossSoon;
    if (move.judgement == Judgement::Lost || move.endingChance == 1 || isRiskNamed)
        return {};
    if (move.endingChance >= 0.5) {
        return tr("There was a %1 chance that the new tile would end the game.")
            .arg(HintWording::chance(move.endingChance));
    }
    const double luck = review.luckOf(number).value_or(0);
    if (luck <= -notableLuck)
        return tr("The new tile was unlucky.");
    return luck >= notableLuck ? tr("The new tile was lucky.") : QString();
}

} // namespace twenty48
