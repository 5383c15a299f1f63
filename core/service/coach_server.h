#pragma once

#include "core/service/requests.h"

#include <chrono>

namespace twenty48 {

/// Answers requests one after another, on a thread of the program or in a browser's worker.
class CoachServer {
public:
    /// What core cannot get for itself.
    struct Host {
        std::function<std::shared_ptr<const Network>(const Variant&)> networkFor;
        std::function<std::chrono::steady_clock::time_point()> now;
        int gradingThreads = 1;
    };
    using Send = std::function<void(CoachAnswer)>;

    explicit CoachServer(Host host) : m_host(std::move(host)) {}

    /// Returns the last answer, and sends any that come before it.
    CoachAnswer serve(const CoachRequest& request, const Send& send,
                      const std::atomic<bool>* stop = nullptr);

private:
    Coach& coachFor(const Variant& variant);
    CoachAnswer advise(const AdviceRequest& request, const Send& send,
                       const std::atomic<bool>* stop);
    Solution solve(const SolveRequest& request, const std::atomic<bool>* stop);
    GradedMoves grade(const GradeRequest& request, const Send& send,
                      const std::atomic<bool>* stop) const;

    Host m_host;
    Variant m_variant;
    std::optional<Coach> m_coach;
    std::optional<EndgameSolver> m_solver;
};

} // namespace twenty48
