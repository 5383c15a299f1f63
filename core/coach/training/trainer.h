#pragma once

#include "core/coach/network/network.h"
#include "core/rules/random.h"

#include <functional>
#include <memory>
#include <string_view>

namespace twenty48 {

class TrainingWeights;

struct TrainingPlan {
    /// Its size must have a layout.
    Variant variant{};
    std::int64_t moves = 0;
    Seed seed = 0;
};

/// How long games lasted until they were first lost.
struct TrainingTally {
    std::int64_t games = 0;
    std::int64_t moves = 0;

    void add(const TrainingTally& other)
    {
        games += other.games;
        moves += other.moves;
    }
};

/// Trains a network from nothing, by self-play. On one thread the result repeats.
class Trainer {
public:
    enum class Resumed : std::uint8_t { Yes, Damaged, OtherPlan };

    Trainer(const TrainingPlan& plan, int threads);
    ~Trainer();

    std::int64_t movesPlayed() const { return m_movesPlayed; }
    bool isFinished() const { return m_movesPlayed >= m_plan.moves; }
    /// Plays for a fraction of a second.
    TrainingTally playRound();

    std::string checkpoint() const;
    /// Changes nothing unless it returns Yes.
    Resumed resume(std::string_view checkpoint);

    /// Without as many of the least useful weights as it takes to fit its file in `maxBytes`.
    Network network(std::size_t maxBytes) const;

private:
    using Play = std::function<TrainingTally(std::int64_t moves, float minLearningRate)>;

    void createWorkers();
    std::string planText() const;

    TrainingPlan m_plan;
    std::unique_ptr<TrainingWeights> m_weights;
    std::vector<Play> m_workers;
    std::int64_t m_movesPlayed = 0;
};

} // namespace twenty48
