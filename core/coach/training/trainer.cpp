#include "core/coach/training/trainer.h"

#include "core/coach/network/envelope.h"
#include "core/coach/network/network_file.h"
#include "core/coach/training/worker.h"

#include <future>

namespace twenty48 {
namespace {

constexpr std::string_view checkpointKind = "twenty48-training";
constexpr std::int64_t movesPerRound = 200'000;

template <typename Value> void append(std::string& bytes, const Value& value)
{
    const auto raw = std::bit_cast<std::array<char, sizeof value>>(value);
    bytes.append(raw.data(), raw.size());
}

template <typename Value> Value take(std::string_view& bytes)
{
    std::array<char, sizeof(Value)> raw{};
    bytes.remove_prefix(bytes.copy(raw.data(), raw.size()));
    return std::bit_cast<Value>(raw);
}

/// Training soon settles on one formation of the large tiles, and keeps it. A random one is often
/// poor, so the weights start with a prior for the largest tiles in order along an edge.
void setOrderedEdgePrior(const Layout& layout, TrainingWeights& weights)
{
    for (std::uint32_t index = 0; index < Layout::weightsPerTuple; ++index) {
        float prior = 0;
        std::uint32_t placeValue = Layout::weightsPerTuple;
        for (int place = 0; place < layout.size; ++place) {
            placeValue /= Layout::symbols;
            if (index / placeValue % Layout::symbols == Layout::largestSymbol + place)
                prior += 0.005F * static_cast<float>(6 - place);
        }
        weights.set(Layout::stageCount + layout.weightsPerView() + index, {.weight = prior});
    }
}

} // namespace

Trainer::Trainer(const TrainingPlan& plan, int threads)
    : m_plan(plan),
      m_weights(std::make_unique<TrainingWeights>(layoutFor(plan.variant.size)->weightCount())),
      m_workers(threads)
{
    setOrderedEdgePrior(*layoutFor(plan.variant.size), *m_weights);
    createWorkers();
}

Trainer::~Trainer() = default;

TrainingTally Trainer::playRound()
{
    // The floor starts high, to get over plateaus, and decays to zero.
    const auto played = static_cast<double>(m_movesPlayed);
    const double left = 1 - played / static_cast<double>(m_plan.moves);
    const auto minLearningRate = static_cast<float>(0.3 * left / std::sqrt(1 + played / 1e7));

    std::vector<std::future<TrainingTally>> running;
    for (Play& worker : m_workers) {
        const std::int64_t moves = std::min(movesPerRound, m_plan.moves - m_movesPlayed);
        m_movesPlayed += moves;
        running.push_back(std::async(running.empty() ? std::launch::deferred : std::launch::async,
                                     std::ref(worker), moves, minLearningRate));
    }
    TrainingTally tally;
    for (auto& result : running)
        tally.add(result.get());
    return tally;
}

std::string Trainer::checkpoint() const
{
    std::string bytes = planText();
    append(bytes, m_movesPlayed);
    for (std::size_t index = 0; index < m_weights->size(); ++index)
        append(bytes, m_weights->at(index));
    return wrapContent(checkpointKind, bytes);
}

Trainer::Resumed Trainer::resume(std::string_view checkpoint)
{
    const std::optional<std::string_view> content = unwrapContent(checkpointKind, checkpoint);
    if (!content)
        return Resumed::Damaged;
    if (!content->starts_with(planText()))
        return Resumed::OtherPlan;
    std::string_view bytes = content->substr(planText().size());
    if (bytes.size() != sizeof m_movesPlayed + m_weights->size() * sizeof(TrainingWeights::Entry))
        return Resumed::Damaged;

    m_movesPlayed = take<std::int64_t>(bytes);
    for (std::size_t index = 0; index < m_weights->size(); ++index)
        m_weights->set(index, take<TrainingWeights::Entry>(bytes));
    createWorkers();
    return Resumed::Yes;
}

Network Trainer::network(std::size_t maxBytes) const
{
    // A weight's saliency is its square, times an estimate of how often it is used.
    const auto without = [this](float minSaliency) {
        Network network{m_plan.variant.size, std::vector<std::int16_t>(m_weights->size())};
        for (std::size_t index = 0; index < m_weights->size(); ++index) {
            const TrainingWeights::Entry entry = m_weights->at(index);
            if (entry.weight * entry.weight * entry.absoluteError >= minSaliency)
                network.weights[index] = static_cast<std::int16_t>(m_weights->rounded(index));
        }
        return network;
    };
    for (float minSaliency = 1e-8F;; minSaliency *= 1.25F) {
        Network network = without(minSaliency);
        if (writeNetwork(network).size() <= maxBytes || std::isinf(minSaliency))
            return network;
    }
}

void Trainer::createWorkers()
{
    auto stream = static_cast<std::uint64_t>(m_movesPlayed);
    for (Play& play : m_workers) {
        const Random random(m_plan.seed, stream++);
        const Rules& rules = m_plan.variant.rules;
        if (m_plan.variant.size == 4)
            play = std::bind_front(&Worker<4>::play, Worker<4>(*m_weights, rules, random));
        else
            play = std::bind_front(&Worker<5>::play, Worker<5>(*m_weights, rules, random));
    }
}

std::string Trainer::planText() const
{
    return std::to_string(m_plan.variant.size) + ' ' +
           std::string(rulesName(m_plan.variant.rules)) + ' ' + std::to_string(m_plan.moves) + ' ' +
           std::to_string(m_plan.seed) + '\n';
}

} // namespace twenty48
