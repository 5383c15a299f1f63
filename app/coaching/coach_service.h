#pragma once

#include "app/base/job.h"
#include "core/review/parallel_grading.h"

namespace twenty48 {

/// Answered by advised(). If the budget compares all directions, madeExact() follows.
struct AdviceRequest {
    Board board;
    Rules rules;
    Budget budget;
};

/// An endgame under classic rules. Answered by solved().
struct SolveRequest {
    Board board;
};

/// Answered by graded(), about ten times a second, until every move is done.
struct GradeRequest {
    Game game;
    std::vector<int> moveNumbers;
};

/// The interface's only way to the coach, which works on another thread. Requests and answers are
/// plain values. A new request cancels the last, and so does destroying the service.
class CoachService : public QObject {
    Q_OBJECT

public:
    CoachService() { m_job.setParent(this); }

    void ask(const AdviceRequest& request);
    void ask(const SolveRequest& request);
    void ask(GradeRequest request);
    void cancel() { m_job.cancel(); }
    /// Until the last answer to a request, or its failure.
    bool isBusy() const { return m_job.isRunning(); }

signals:
    void advised(const twenty48::Advice& advice);
    /// The same advice, unless the position could be solved.
    void madeExact(const twenty48::Advice& advice);
    /// It has no chances if the board is no endgame.
    void solved(const twenty48::Solution& solution);
    void graded(const std::vector<twenty48::GradedMove>& moves);
    void failed(const QString& message);

private:
    template <typename Work, typename Signal> void start(Work work, Signal lastAnswer);

    // Only the job's thread uses these three.
    Variant m_variant;
    std::optional<Coach> m_coach;
    std::shared_ptr<EndgameSolver> m_solver;

    Job m_job;
};

} // namespace twenty48
