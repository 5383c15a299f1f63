#include "core/service/coach_server.h"

#include "core/learning/puzzle_drawing.h"

#include <utility>

namespace twenty48 {

CoachAnswer CoachServer::serve(const CoachRequest& request, const Send& send,
                               const std::atomic<bool>* stop)
{
    if (const auto* advice = std::get_if<AdviceRequest>(&request))
        return advise(*advice, send, stop);
    if (const auto* endgame = std::get_if<SolveRequest>(&request))
        return solve(*endgame, stop);
    if (const auto* move = std::get_if<MoveRequest>(&request))
        return reviewMove(coachFor({move->turn.before.shape(), move->rules}), move->turn,
                          move->rules, stop);
    if (const auto* puzzle = std::get_if<PuzzleRequest>(&request))
        return drawPuzzle(coachFor({}), puzzle->level, puzzle->seed, stop);
    return grade(std::get<GradeRequest>(request), send, stop);
}

Coach& CoachServer::coachFor(const Variant& variant)
{
    if (!m_coach || variant != m_variant) {
        // First, so that two networks are never in memory together.
        m_coach.reset();
        m_coach.emplace(variant, m_host.networkFor(variant));
        m_variant = variant;
    }
    return *m_coach;
}

CoachAnswer CoachServer::advise(const AdviceRequest& request, const Send& send,
                                const std::atomic<bool>* stop)
{
    Coach& coach = coachFor({request.board.shape(), request.rules});
    const Advice advice = coach.advise(request.board, request.budget, stop);
    if (!request.budget.comparesAll)
        return advice;
    send(advice);
    return ExactAdvice{coach.makeExact(advice, request.board, stop)};
}

Solution CoachServer::solve(const SolveRequest& request, const std::atomic<bool>* stop)
{
    if (!m_solver || m_solver->rules() != request.rules)
        m_solver.emplace(request.rules);
    return m_solver->solve(request.board, request.problem, stop).value_or(Solution());
}

GradedMoves CoachServer::grade(const GradeRequest& request, const Send& send,
                               const std::atomic<bool>* stop) const
{
    constexpr std::chrono::milliseconds interval(100);
    auto due = m_host.now() + interval;
    GradedMoves batch;
    const auto take = [&](const GradedMove& move) {
        if (const auto now = m_host.now(); now >= due) {
            due = now + interval;
            send(std::exchange(batch, {}));
        }
        batch.push_back(move);
    };
    gradeMoves(request.game, request.moveNumbers, m_host.networkFor(request.game.setup().variant()),
               m_host.gradingThreads, take, stop);
    return batch;
}

} // namespace twenty48
