#pragma once

#include "core/coach/boards/bitboard.h"
#include "core/coach/network/network_file.h"
#include "core/coach/neural/neural_evaluator.h"
#include "core/coach/search/spawn_odds.h"
#include "core/coach/training/harvest.h"
#include "core/coach/training/stretches.h"

#include <cmath>
#include <optional>

namespace twenty48 {

/// Plays stretches greedily, a few moves at a time, and works out what the network should have said
/// of each afterstate. The target is the mean over every new tile, so it has no noise from luck,
/// with a λ-return along the tiles that did come. It works in risks, which are 1 less the value.
template <int Rows, int Columns> class NeuralActor {
public:
    using Features = NeuralFeatures<Rows, Columns>;
    using Starts = Stretches;
    /// A whole game on 3×3, and one stretch on the others.
    static constexpr Horizon horizon{Columns == 3 ? 12 : 8};
    static constexpr float learningRate = 1;

    NeuralActor(const Rules& rules, const NeuralWeights& weights, const Stretches& stretches,
                Random random)
        : m_merging(rules.merging),
          m_spawns(rules),
          m_weights(weights),
          m_stretches(stretches),
          m_random(random)
    {
    }

    static std::string fileOf(const NeuralWeights& weights)
    {
        return writeNetwork({{Rows, Columns}, weights});
    }

    const Harvest<Features>& harvest() const { return m_harvest; }

    void playTurn(float horizonMoves)
    {
        m_harvest.clear();
        if (!m_afterstate)
            startStretch();
        while (m_afterstate && m_harvest.stepCount() < movesPerTurn)
            playMove(*m_afterstate, horizonMoves);
        m_harvest.finish();
    }

private:
    using Packed = std::conditional_t<Rows == 4, Bitboard, ByteBoard<Rows, Columns>>;

    static constexpr std::size_t movesPerTurn = 16;
    static constexpr float lambda = 0.45F;
    // Shares of the stretches.
    static constexpr float carelessShare = 0.1F;
    static constexpr float dangerShare = 0.9F;
    static constexpr float madeUpShare = 0.15F;

    struct Outcome {
        Packed board;
        std::optional<Packed> best;
        float chance = 0;
        float risk = 1;
        /// How likely it is to be the one that is played on from.
        float draw = 0;
    };

    int logOddsOf(const Packed& afterstate)
    {
        return m_weights.logOddsOf(m_features(afterstate.exponents()));
    }

    Outcome bestMoveOn(const Packed& board)
    {
        std::optional<Packed> best;
        int top = 0;
        for (const Packed& slid : board.slides(m_merging)) {
            if (slid == board)
                continue;
            if (const int logOdds = logOddsOf(slid); !best || logOdds > top) {
                best = slid;
                top = logOdds;
            }
        }
        const float risk =
            best ? static_cast<float>(valueOfLogOdds(-top)) / static_cast<float>(fullValue) : 1;
        return {.board = board, .best = best, .risk = risk};
    }

    float uniform() { return static_cast<float>(m_random.next() >> 40) * 0x1p-24F; }

    void startStretch()
    {
        m_carelessness = uniform() < carelessShare ? uniform() * uniform() : 0;
        m_seeksDanger = uniform() < dangerShare;
        const bool isMadeUp = uniform() < madeUpShare;
        m_leavesStart = !isMadeUp && m_carelessness == 0;
        while (!m_afterstate) {
            m_stretch = m_carelessness > 0 && m_random.below(2) == 0 ? m_random.below(3)
                                                                     : m_stretches.draw(m_random);
            if (isMadeUp) {
                m_afterstate =
                    bestMoveOn(
                        Packed(m_stretches.madeUpStartOf(m_stretch, Formation::Any, m_random)))
                        .best;
                continue;
            }
            // The better of two, since search keeps to better boards than greedy play does.
            const Outcome first = bestMoveOn(Packed(m_stretches.startOf(m_stretch, m_random)));
            const Outcome second = bestMoveOn(Packed(m_stretches.startOf(m_stretch, m_random)));
            m_afterstate = first.risk < second.risk ? first.best : second.best;
        }
    }

    void playMove(Packed afterstate, float horizonMoves)
    {
        const float discount = 1 - 1 / horizonMoves;
        float chances = 0;
        float draws = 0;
        float risk = 0;
        m_outcomes.clear();
        m_spawns.forEach(afterstate, [&](const Packed& board, int weight, int) {
            Outcome& outcome = m_outcomes.emplace_back(bestMoveOn(board));
            outcome.chance = static_cast<float>(weight);
            outcome.draw = outcome.chance * (m_seeksDanger ? std::sqrt(outcome.risk) : 1);
            chances += outcome.chance;
            draws += outcome.draw;
            risk += outcome.chance * (outcome.best ? discount * outcome.risk : 1);
        });
        risk = std::min(risk / chances, 1 - 0.25F / horizonMoves);

        auto next = m_outcomes.begin();
        for (float left = uniform() * draws; next + 1 != m_outcomes.end() && left > next->draw;
             ++next)
            left -= next->draw;
        const float importance = next->chance / chances * draws / next->draw;
        const float slope = discount * next->risk * (1 - next->risk) / (risk * (1 - risk));
        const float estimate =
            static_cast<float>(logOddsOf(afterstate)) / (1 << NeuralWeights::embeddingPoint);
        const float trace = goOnFrom(*next) ? std::min(1.F, lambda * importance * slope) : 0;
        m_harvest.addStep(m_features(afterstate.exponents()), estimate, std::log((1 - risk) / risk),
                          trace);
    }

    /// Returns whether it has made the best move.
    bool goOnFrom(const Outcome& outcome)
    {
        m_afterstate = outcome.best;
        m_harvest.hasLost = !outcome.best;
        if (m_carelessness > 0 && uniform() < m_carelessness) {
            const Packed slid = outcome.board.slides(m_merging)[m_random.below(4)];
            if (slid != outcome.board)
                m_afterstate = slid;
        }
        const bool isBest = m_afterstate == outcome.best;
        if (m_afterstate &&
            Stretches::stretchOf(tileSumOf(outcome.board.exponents())) > m_stretch) {
            m_afterstate.reset();
            if (m_leavesStart)
                m_harvest.nextStart = boardOf(outcome.board);
        }
        return isBest;
    }

    Merging m_merging;
    SpawnOdds m_spawns;
    const NeuralWeights& m_weights;
    const Stretches& m_stretches;
    Random m_random;
    Features m_features;

    /// Empty between stretches.
    std::optional<Packed> m_afterstate;
    int m_stretch = 0;
    /// The share of moves made at random, which lead to the boards that newcomers have.
    float m_carelessness = 0;
    /// Whether bad tiles come more often than they should, so that rare trouble is practised.
    bool m_seeksDanger = false;
    /// Whether the next stretch may start where this one ends.
    bool m_leavesStart = false;

    std::vector<Outcome> m_outcomes;
    Harvest<Features> m_harvest;
};

} // namespace twenty48
