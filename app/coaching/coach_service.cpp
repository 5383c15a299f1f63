#include "app/coaching/coach_service.h"

namespace twenty48 {

void CoachService::announce(const CoachAnswer& answer)
{
    if (const auto* advice = std::get_if<Advice>(&answer))
        emit advised(*advice);
    else if (const auto* exact = std::get_if<ExactAdvice>(&answer))
        emit madeExact(exact->advice);
    else if (const auto* solution = std::get_if<Solution>(&answer))
        emit solved(*solution);
    else if (const auto* move = std::get_if<MoveReview>(&answer))
        emit reviewed(*move);
    else if (const auto* puzzle = std::get_if<Puzzle>(&answer))
        emit drew(*puzzle);
    else
        emit graded(std::get<GradedMoves>(answer));
}

} // namespace twenty48
