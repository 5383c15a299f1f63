#pragma once

#include "core/coach/training/training.h"

#include <memory>

namespace twenty48 {

/// Trains a network from nothing, by self-play. On one thread the result repeats, and that of a
/// neural network on any number.
class Trainer {
public:
    enum class Resumed : std::uint8_t { Yes, Damaged, OtherPlan };

    Trainer(const TrainingPlan& plan, int threads);

    std::int64_t movesPlayed() const { return m_movesPlayed; }
    bool isFinished() const { return m_movesPlayed >= m_plan.moves; }
    /// Plays for a fraction of a second.
    TrainingTally playRound() { return m_training->playRound(m_movesPlayed); }

    std::string checkpoint() const;
    /// Changes nothing unless it returns Yes.
    Resumed resume(std::string_view checkpoint);

    /// The network, without as much of the least useful detail as it takes to fit in `maxBytes`.
    std::string file(std::size_t maxBytes) const;

private:
    std::string planText() const;

    TrainingPlan m_plan;
    std::unique_ptr<Training> m_training;
    std::int64_t m_movesPlayed = 0;
};

} // namespace twenty48
