#pragma once

#include "core/review/review.h"

namespace twenty48 {

struct GradedMove {
    int number = 0;
    MoveReview review;
};

/// Grades the moves with those numbers, and returns when all are done or `stop` is set. The threads
/// include the calling one, and take turns to call `onGraded`. Their number changes no result.
void gradeMoves(const Game& game, const std::vector<int>& numbers,
                const std::shared_ptr<const Network>& network, int threads,
                const std::function<void(const GradedMove&)>& onGraded,
                const std::atomic<bool>* stop = nullptr);

} // namespace twenty48
