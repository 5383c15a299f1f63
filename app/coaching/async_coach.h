#pragma once

#include "app/base/job.h"
#include "core/coach/search/advice.h"
#include "core/rules/rules.h"

namespace twenty48 {

class Coach;

/// Puts questions to a coach on another thread. Only the latest question is ever answered.
/// The thread starts, and the network loads, with the first.
class AsyncCoach : public QObject {
    Q_OBJECT

public:
    AsyncCoach();
    ~AsyncCoach() override;

    void ask(const Board& board, const Rules& rules, Budget budget);
    void cancel() { m_job.cancel(); }

signals:
    void answered(const twenty48::Advice& advice);
    /// Follows every answer that compares all directions. It is the same advice unless the position
    /// has been solved.
    void refined(const twenty48::Advice& advice);
    void failed(const QString& message);

private:
    Coach& coachFor(const Variant& variant, const std::atomic<bool>* isStopped);

    // Only the job's thread uses these two.
    std::unique_ptr<Coach> m_coach;
    Variant m_variant;
    Job m_job;
};

} // namespace twenty48
