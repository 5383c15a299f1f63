#include "core/review/grading_job.h"

#include "core/coach/exact/endgame.h"

namespace twenty48 {

GradingJob::GradingJob(const Game& game, const Review& known, NetworkSource network, int threads)
    : m_game(game), m_solver(std::make_shared<EndgameSolver>(game.setup().rules))
{
    for (int number = known.moveCount(); number > 0; --number) {
        if (!known.move(number))
            m_wanted.push_back(number);
    }
    const auto loaded =
        std::async(std::launch::deferred, std::move(network), &m_isCancelled).share();
    for (int thread = 0; thread < threads; ++thread)
        m_workers.push_back(std::async(std::launch::async, &GradingJob::work, this, loaded));
}

void GradingJob::collect(Review& review, std::chrono::milliseconds patience)
{
    while (!m_workers.empty() && m_workers.back().wait_for(patience) == std::future_status::ready) {
        std::future<void> finished = std::move(m_workers.back());
        m_workers.pop_back();
        finished.get();
    }
    const std::scoped_lock lock(m_mutex);
    for (const auto& [number, move] : m_results)
        review.set(number, move);
    m_results.clear();
}

void GradingJob::work(const std::shared_future<std::shared_ptr<const Network>>& network)
{
    const Variant variant = m_game.setup().variant();
    Coach coach(variant, network.get(), m_solver);
    for (auto index = m_taken++; index < m_wanted.size() && !m_isCancelled; index = m_taken++) {
        const MoveReview move =
            reviewMove(coach, m_game.turn(m_wanted[index]), variant.rules, &m_isCancelled);
        const std::scoped_lock lock(m_mutex);
        m_results.emplace_back(m_wanted[index], move);
    }
}

} // namespace twenty48
