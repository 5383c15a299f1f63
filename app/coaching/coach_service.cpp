#include "app/coaching/coach_service.h"

#include "app/base/platform.h"
#include "app/coaching/networks.h"
#include "core/coach/exact/endgame.h"

#include <QDeadlineTimer>
#include <QThread>

namespace twenty48 {

template <typename Work, typename Signal> void CoachService::start(Work work, Signal lastAnswer)
{
    m_job.start(std::move(work), std::bind_front(lastAnswer, this),
                [this](const CommandError& error) { emit failed(error.message()); });
}

void CoachService::ask(const AdviceRequest& request)
{
    const auto work = [this, request](Job::Run& run) {
        const Variant variant{request.board.shape(), request.rules};
        if (!m_coach || variant != m_variant) {
            // First, so that two networks are never in memory together.
            m_coach.reset();
            m_coach.emplace(variant, Networks::builtIn(variant, run.stopFlag()));
            m_variant = variant;
        }
        const Advice advice = m_coach->advise(request.board, request.budget, run.stopFlag());
        if (!request.budget.comparesAll)
            return advice;
        run.deliver([this, advice] { emit advised(advice); });
        return m_coach->makeExact(advice, request.board, run.stopFlag());
    };
    start(work, request.budget.comparesAll ? &CoachService::madeExact : &CoachService::advised);
}

void CoachService::ask(const SolveRequest& request)
{
    const auto work = [this, request](Job::Run& run) {
        if (!m_solver)
            m_solver = std::make_shared<EndgameSolver>(Rules());
        return m_solver->solve(request.board, run.stopFlag()).value_or(Solution());
    };
    start(work, &CoachService::solved);
}

void CoachService::ask(GradeRequest request)
{
    // More would run a phone hot. In a browser each also needs a worker, from fillWorkerPool().
    const int threads = std::min(QThread::idealThreadCount(), isWeb ? 2 : 4);
    auto work = [this, threads, request = std::move(request)](Job::Run& run) {
        constexpr std::chrono::milliseconds interval(100);
        QDeadlineTimer due(interval);
        std::vector<GradedMove> batch;
        const auto take = [&](const GradedMove& move) {
            if (due.hasExpired()) {
                due.setRemainingTime(interval);
                run.deliver([this, moves = std::exchange(batch, {})] { emit graded(moves); });
            }
            batch.push_back(move);
        };
        gradeMoves(request.game, request.moveNumbers,
                   Networks::builtIn(request.game.setup().variant(), run.stopFlag()), threads, take,
                   run.stopFlag());
        return batch;
    };
    start(std::move(work), &CoachService::graded);
}

} // namespace twenty48
