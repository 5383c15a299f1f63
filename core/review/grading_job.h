#pragma once

#include "core/review/review.h"

#include <chrono>
#include <future>
#include <mutex>

namespace twenty48 {

/// Grades the moves that a review lacks, on other threads. It goes from the last move back, because
/// that is where games are lost. The results do not depend on the number of threads. Destroying it
/// cancels it.
class GradingJob {
public:
    /// Called once, on another thread, with the flag that cancels the job. What it throws comes out
    /// of collect().
    using NetworkSource = std::function<std::shared_ptr<const Network>(const std::atomic<bool>*)>;

    /// The game must outlive the job, unchanged.
    GradingJob(const Game& game, const Review& known, NetworkSource network, int threads);
    ~GradingJob() { m_isCancelled = true; }
    GradingJob(const GradingJob&) = delete;
    GradingJob& operator=(const GradingJob&) = delete;

    /// Adds the results so far, after waiting up to `patience` for all of them.
    void collect(Review& review, std::chrono::milliseconds patience = {});

private:
    void work(const std::shared_future<std::shared_ptr<const Network>>& network);

    const Game& m_game;
    std::shared_ptr<EndgameSolver> m_solver;
    std::vector<int> m_wanted;
    std::atomic<std::size_t> m_taken = 0;
    std::atomic<bool> m_isCancelled = false;
    std::mutex m_mutex;
    std::vector<std::pair<int, MoveReview>> m_results;
    // Last, because they use all the others until they are destroyed.
    std::vector<std::future<void>> m_workers;
};

} // namespace twenty48
