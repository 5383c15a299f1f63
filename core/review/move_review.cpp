#include "core/review/move_review.h"

#include "core/coach/exact/doom.h"
#include "core/coach/exact/endgame.h"

namespace twenty48 {
namespace {

// The smallest loss that earns each grade.
constexpr double inaccuracyLoss = 0.02;
constexpr double mistakeLoss = 0.10;
constexpr double blunderLoss = 0.30;

// A small search clears most moves. The rest get a larger one before they are flagged.
constexpr Budget glance{.nodes = 2000, .comparesAll = true};
constexpr Budget secondLook{.nodes = 20'000, .comparesAll = true};
constexpr double doubtfulLoss = inaccuracyLoss / 2;
constexpr Value greatDanger = fullValue / 4 * 3;

bool lostNeedlessly(const Turn& turn, const Rules& rules)
{
    Board after = turn.slide.board;
    turn.move.spawns.placeOn(after);
    return !canMove(after) && std::ranges::any_of(allDirections, [&](Direction direction) {
        const Slide other = slide(turn.before, direction, rules);
        return other.moved && chanceOfEnding(other.board, rules) == 0;
    });
}

MoveReview compare(const Advice& advice, Direction played)
{
    const Value playedValue = advice.valueOf(played).value_or(0);
    MoveReview review{.played = played,
                      .best =
                          playedValue == advice.topValue() ? played : advice.best.value_or(played),
                      .wasForced = std::ranges::count(advice.values, std::optional<Value>()) == 3,
                      .judgement = advice.judgement,
                      .bestValue = advice.topValue(),
                      .playedValue = playedValue};
    const std::optional<double> bestChance = advice.exactChanceOf(review.best);
    const std::optional<double> playedChance = advice.exactChanceOf(played);
    if (advice.solution && bestChance && playedChance) {
        review.target = advice.solution->target;
        review.bestChance = static_cast<float>(*bestChance);
        review.playedChance = static_cast<float>(*playedChance);
    }
    if (advice.judgement != Judgement::Lost)
        review.judgement = advice.isJudged(played) ? Judgement::Sound : Judgement::Unsure;
    return review;
}

} // namespace

Grade MoveReview::grade() const
{
    if (played == best)
        return Grade::Best;
    const double lost = isTrusted() ? loss() : 0;
    if (lost < mistakeLoss)
        return lost < inaccuracyLoss ? Grade::Good : Grade::Inaccuracy;
    return lost < blunderLoss ? Grade::Mistake : Grade::Blunder;
}

MoveReview reviewMove(Coach& coach, const Turn& turn, const Rules& rules,
                      const std::atomic<bool>* stop)
{
    const Direction played = turn.move.direction;
    const bool isNeedlessLoss = lostNeedlessly(turn, rules);
    Advice advice = coach.advise(turn.before, glance);
    const bool isDoubtful = advice.lossOf(played) >= doubtfulLoss || isNeedlessLoss;
    if (isDoubtful)
        advice = coach.advise(turn.before, secondLook);
    // To solve every endgame of a long game would take minutes.
    if (isDoubtful || isQuickEndgame(turn.before) || advice.topValue() < greatDanger)
        advice = coach.refine(advice, turn.before, stop);

    MoveReview review = compare(advice, played);
    review.endingChance = static_cast<float>(chanceOfEnding(turn.slide.board, rules));
    // A risk that the coach would have taken too is bad luck.
    review.wasFatal =
        isNeedlessLoss && review.played != review.best && review.judgement != Judgement::Lost;
    if (review.wasFatal) {
        review.judgement = Judgement::Sound;
        const auto keptByBlunder = static_cast<Value>((1 - blunderLoss) * review.bestValue);
        review.playedValue = std::min(review.playedValue, keptByBlunder);
    }
    review.worstLoss = static_cast<float>(review.loss());
    for (const Direction direction : allDirections) {
        review.worstLoss =
            std::max(review.worstLoss, static_cast<float>(advice.lossOf(direction).value_or(0)));
    }
    return review;
}

} // namespace twenty48
