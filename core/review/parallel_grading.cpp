#include "core/review/parallel_grading.h"

#include <future>

namespace twenty48 {

void gradeMoves(const Game& game, const std::vector<int>& numbers,
                const std::shared_ptr<const Network>& network, int threads,
                const std::function<void(const GradedMove&)>& onGraded,
                const std::atomic<bool>* stop)
{
    const Variant variant = game.setup().variant();
    // Each has a solver of its own, which may take 32 MB on a board that has endgames.
    if (variant.shape.columns == 4)
        threads = std::min(threads, 4);
    // Moves that follow each other mostly share an endgame, which is then solved once.
    const std::size_t batch = std::clamp<std::size_t>(numbers.size() / threads / 4, 1, 512);
    std::atomic<std::size_t> taken = 0;
    std::mutex turnToReport;
    const auto work = [&] {
        Coach coach(variant, network);
        for (std::size_t index = taken.fetch_add(batch); index < numbers.size();
             index = (index + 1) % batch == 0 ? taken.fetch_add(batch) : index + 1) {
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
