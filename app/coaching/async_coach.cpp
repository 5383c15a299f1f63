#include "app/coaching/async_coach.h"

#include "app/coaching/networks.h"
#include "core/coach/coach.h"

namespace twenty48 {

AsyncCoach::AsyncCoach()
{
    connect(&m_job, &Job::failed, this, &AsyncCoach::failed);
}

AsyncCoach::~AsyncCoach() = default;

void AsyncCoach::ask(const Board& board, const Rules& rules, Budget budget)
{
    m_job.start(
        [this, board, rules, budget](Job::Run& run) {
            Coach& coach = coachFor(Variant{board.shape(), rules}, run.stopFlag());
            const Advice advice = coach.advise(board, budget, run.stopFlag());
            if (!budget.comparesAll)
                return advice;
            run.deliver([this, advice] { emit answered(advice); });
            return coach.makeExact(advice, board, run.stopFlag());
        },
        [this, budget](const Advice& advice) {
            if (budget.comparesAll)
                emit refined(advice);
            else
                emit answered(advice);
        });
}

Coach& AsyncCoach::coachFor(const Variant& variant, const std::atomic<bool>* isStopped)
{
    if (!m_coach || variant != m_variant) {
        // First, so that two networks are never in memory together.
        m_coach.reset();
        m_coach = std::make_unique<Coach>(variant, Networks::builtIn(variant, isStopped));
        m_variant = variant;
    }
    return *m_coach;
}

} // namespace twenty48
