#include "core/review/parallel_grading.h"

#include "core/coach/exact/endgame.h"

#include <future>

namespace twenty48 {

void gradeMoves(const Game& game, const std::vector<int>& numbers,
                const std::shared_ptr<const Network>& network, int threads,
                const std::function<void(const GradedMove&)>& onGraded,
                const std::atomic<bool>* stop)
{
    const Variant variant = game.setup().variant();
    const auto solver = std::make_shared<EndgameSolver>(variant.rules);
    std::atomic<std::size_t> taken = 0;
    std::mutex turnToReport;
    const auto work = [&] {
        Coach coach(variant, network, solver);
        for (std::size_t index = taken++; index < numbers.size(); index = taken++) {
            const int number = numbers[index];
            const MoveReview review = reviewMove(coach, game.turn(number), variant.rules, stop);
            if (stop && *stop)
                return;
            const std::scoped_lock lock(turnToReport);
            onGraded({number, review});
        }
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace twenty48
