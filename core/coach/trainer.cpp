#include "core/coach/trainer.h"

#include "core/coach/envelope.h"
#include "core/coach/learner.h"
#include "core/coach/network_file.h"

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

/// Training soon settles on one way to arrange the large tiles, and never leaves it. Left to
/// chance that is often a poor way, so it starts with a liking for the largest in order along an
/// edge.
void favourAnOrderedEdge(const Layout& layout, Lessons& lessons)
{
    for (std::uint32_t index = 0; index < Layout::weightsPerTuple; ++index) {
        float liking = 0;
        std::uint32_t placeValue = Layout::weightsPerTuple;
        for (int place = 0; place < layout.size; ++place) {
            placeValue /= Layout::symbols;
            if (index / placeValue % Layout::symbols == Layout::largestSymbol + place)
                liking += 0.005F * static_cast<float>(6 - place);
        }
        lessons.set(Layout::stageCount + layout.weightsPerView() + index, {.weight = liking});
    }
}

} // namespace

Trainer::Trainer(const TrainingPlan& plan, int threads)
    : m_plan(plan),
      m_lessons(std::make_unique<Lessons>(layoutFor(plan.variant.size)->weightCount())),
      m_learners(threads)
{
    favourAnOrderedEdge(*layoutFor(plan.variant.size), *m_lessons);
    seatLearners();
}

Trainer::~Trainer() = default;

TrainingTally Trainer::playRound()
{
    // Fast and rough at first, which gets over plateaus; slow and exact at the end.
    const auto played = static_cast<double>(m_movesPlayed);
    const double left = 1 - played / static_cast<double>(m_plan.moves);
    const auto leastRate = static_cast<float>(0.3 * left / std::sqrt(1 + played / 1e7));

    std::vector<std::future<TrainingTally>> running;
    for (Play& learner : m_learners) {
        const std::int64_t moves = std::min(movesPerRound, m_plan.moves - m_movesPlayed);
        m_movesPlayed += moves;
        running.push_back(std::async(running.empty() ? std::launch::deferred : std::launch::async,
                                     std::ref(learner), moves, leastRate));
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
    for (std::size_t index = 0; index < m_lessons->size(); ++index)
        append(bytes, m_lessons->at(index));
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
    if (bytes.size() != sizeof m_movesPlayed + m_lessons->size() * sizeof(Lessons::Lesson))
        return Resumed::Damaged;

    m_movesPlayed = take<std::int64_t>(bytes);
    for (std::size_t index = 0; index < m_lessons->size(); ++index)
        m_lessons->set(index, take<Lessons::Lesson>(bytes));
    seatLearners();
    return Resumed::Yes;
}

Network Trainer::network(std::size_t maxBytes) const
{
    // What dropping a weight costs: its square, times about how often it is used.
    const auto without = [this](float leastUse) {
        Network network{m_plan.variant.size, std::vector<std::int16_t>(m_lessons->size())};
        for (std::size_t index = 0; index < m_lessons->size(); ++index) {
            const Lessons::Lesson lesson = m_lessons->at(index);
            if (lesson.weight * lesson.weight * lesson.absoluteError >= leastUse)
                network.weights[index] = static_cast<std::int16_t>(m_lessons->rounded(index));
        }
        return network;
    };
    for (float leastUse = 1e-8F;; leastUse *= 1.25F) {
        Network network = without(leastUse);
        if (writeNetwork(network).size() <= maxBytes || std::isinf(leastUse))
            return network;
    }
}

void Trainer::seatLearners()
{
    auto stream = static_cast<std::uint64_t>(m_movesPlayed);
    for (Play& play : m_learners) {
        const Random random(m_plan.seed, stream++);
        const Rules& rules = m_plan.variant.rules;
        if (m_plan.variant.size == 4)
            play = std::bind_front(&Learner<4>::play, Learner<4>(*m_lessons, rules, random));
        else
            play = std::bind_front(&Learner<5>::play, Learner<5>(*m_lessons, rules, random));
    }
}

std::string Trainer::planText() const
{
    return std::to_string(m_plan.variant.size) + ' ' +
           std::string(rulesName(m_plan.variant.rules)) + ' ' + std::to_string(m_plan.moves) + ' ' +
           std::to_string(m_plan.seed) + '\n';
}

} // namespace twenty48
