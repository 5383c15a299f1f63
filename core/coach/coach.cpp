#include "core/coach/coach.h"

#include "core/coach/boards/bitboard.h"
#include "core/coach/exact/doom.h"
#include "core/coach/exact/endgame.h"
#include "core/coach/network/with_evaluator.h"
#include "core/coach/order_judge.h"
#include "core/coach/search/expectimax.h"
#include "core/coach/search/heuristic.h"
#include "core/coach/stake.h"
#include "core/coach/verdicts.h"

#include <cassert>

namespace twenty48 {
namespace {

template <typename Packed, typename Evaluator>
auto adviser(const Rules& rules, const Evaluator& evaluator)
{
    return std::bind_front(&Expectimax<Packed, Evaluator>::advise,
                           Expectimax<Packed, Evaluator>(rules, evaluator));
}

template <typename Packed> Coach::Adviser adviserFor(const Rules& rules, const Network* network)
{
    constexpr Shape shape = Packed::shape;
    Coach::Adviser chosen;
    // Each kind of search is compiled only for the shapes that use it.
    if constexpr (hasNetwork(Variant::of(shape))) {
        if (network)
            withEvaluator<Packed>(*network, [&](const auto& evaluator) {
                chosen = adviser<Packed>(rules, evaluator);
            });
    }
    if constexpr (!hasNetwork(Variant::of(shape, {.spawnCount = 2}))) {
        if (!network)
            chosen = adviser<Packed>(rules, HeuristicEvaluator{shape});
    }
    return chosen;
}

/// For the playable shape that the variant has, which is at `Index` or later.
template <std::size_t Index = 0>
Coach::Adviser generalAdviser(const Variant& variant, const Network* network)
{
    constexpr Shape shape = playableShapes[Index];
    if constexpr (Index + 1 < playableShapes.size()) {
        if (variant.shape() != shape)
            return generalAdviser<Index + 1>(variant, network);
    }
    return adviserFor<ByteBoard<shape.rows, shape.columns>>(variant.rules, network);
}

} // namespace

Coach::Coach(const Variant& variant, std::shared_ptr<const Network> network,
             std::shared_ptr<EndgameSolver> solver)
    : m_rules(variant.rules),
      m_network(std::move(network)),
      m_solver(solver ? std::move(solver) : std::make_shared<EndgameSolver>(variant.rules))
{
    assert(m_network ? m_network->shape == variant.shape() : !hasNetwork(variant));
    m_general = generalAdviser(variant, m_network.get());
    if (variant.shape() == Bitboard::shape) {
        m_bitboard = adviserFor<Bitboard>(m_rules, m_network.get());
        if (m_network->order)
            m_order = std::make_unique<OrderJudge>(m_rules, *m_network->order);
    }
}

Coach::~Coach() = default;

Advice Coach::advise(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    return budget.comparesAll ? compare(board, budget, stop) : choose(board, budget, stop);
}

Advice Coach::compare(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    const bool judgesOrder = m_order && Bitboard::holds(board);
    const std::int64_t nodesForOrder = judgesOrder ? OrderJudge::shareOf(budget.nodes, board) : 0;
    Advice advice = search(board, {budget.nodes - nodesForOrder, true}, stop);
    if (!advice.best)
        return advice;
    advice.judgement = judge(board, advice);
    advice.awaitsSolution = isSolvedWhole(board);
    if (judgesOrder)
        m_order->temper(advice, board, nodesForOrder, stop);
    scaleGaps(advice, stakeOf(board, m_rules));
    return advice;
}

Advice Coach::choose(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    if (m_order && Bitboard::holds(board)) {
        const Advice glance = search(board, {}, nullptr);
        if (const std::optional<Advice> tidy = m_order->safeMove(glance, board, budget.nodes))
            return *tidy;
        if (budget.nodes == 0)
            return glance;
    }
    if (isSolvedWhole(board))
        return refine(search(board, {}, nullptr), board, stop);
    const Advice advice = search(board, budget, stop);
    if (budget.solvesEndgames && reckonsInRisks() && advice.topValue() < fullValue / 10 * 9 &&
        isQuickEndgame(board)) {
        // Only where the exact line promises more than the network expects.
        const Advice exact = refine(advice, board, stop);
        if (exact.best && exact.exactChanceOf(*exact.best) > 1.05 * advice.topValue() / fullValue)
            return exact;
    }
    return advice;
}

Advice Coach::refine(Advice advice, const Board& board, const std::atomic<bool>* stop)
{
    advice.awaitsSolution = false;
    if (const std::optional<Lifespans> lifespans = m_solver->solveWhole(board, stop))
        applyLifespans(advice, *lifespans);
    else if (const std::optional<Solution> solution = m_solver->solve(board, stop))
        applySolution(advice, *solution);
    return advice;
}

Advice Coach::search(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    return (Bitboard::holds(board) ? m_bitboard : m_general)(board, budget, stop);
}

Judgement Coach::judge(const Board& board, const Advice& advice)
{
    if (isDoomed(board, m_rules))
        return Judgement::Lost;
    if (!m_network)
        return Judgement::Unsure;
    if (!reckonsInRisks())
        return Judgement::Sound;
    // If looking ahead changes the network's mind this much, it does not know the board.
    const Value atSight = search(board, {}, nullptr).topValue();
    return advice.topValue() > 2 * atSight || advice.topValue() < fullValue / 20 ? Judgement::Unsure
                                                                                 : Judgement::Sound;
}

bool Coach::reckonsInRisks() const
{
    const auto* neural = m_network ? std::get_if<NeuralWeights>(&m_network->weights) : nullptr;
    return neural && neural->horizon != Horizon();
}

} // namespace twenty48
