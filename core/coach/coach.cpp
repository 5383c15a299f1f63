#include "core/coach/coach.h"

#include "core/coach/boards/bitboard.h"
#include "core/coach/corrections.h"
#include "core/coach/criticality.h"
#include "core/coach/exact/endgame.h"
#include "core/coach/exact/forced_loss.h"
#include "core/coach/network/with_evaluator.h"
#include "core/coach/search/expectimax.h"
#include "core/coach/search/heuristic.h"
#include "core/coach/tidy_move_adviser.h"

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
    if constexpr (hasNetwork(Variant{shape})) {
        if (network)
            withEvaluator<Packed>(*network, [&](const auto& evaluator) {
                chosen = adviser<Packed>(rules, evaluator);
            });
    }
    if constexpr (!hasNetwork(Variant{shape, {.spawnCount = 2}})) {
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
        if (variant.shape != shape)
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
    assert(m_network ? m_network->shape == variant.shape : !hasNetwork(variant));
    m_general = generalAdviser(variant, m_network.get());
    if (variant.shape == Bitboard::shape) {
        m_bitboard = adviserFor<Bitboard>(m_rules, m_network.get());
        if (m_network->order)
            m_order = std::make_unique<TidyMoveAdviser>(m_rules, *m_network->order);
    }
}

Coach::~Coach() = default;

Advice Coach::advise(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    return budget.comparesAll ? compare(board, budget, stop) : choose(board, budget, stop);
}

Advice Coach::compare(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    const bool blendsOrder = m_order && Bitboard::holds(board);
    const std::int64_t nodesForOrder =
        blendsOrder ? TidyMoveAdviser::nodesFor(budget.nodes, board) : 0;
    Advice advice = search(board, {budget.nodes - nodesForOrder, true}, stop);
    if (!advice.best)
        return advice;
    advice.judgement = judge(board, advice);
    advice.awaitsSolution = isSolvedWhole(board);
    if (blendsOrder)
        m_order->blendInto(advice, board, nodesForOrder, stop);
    scaleGaps(advice, criticalityOf(board, m_rules));
    return advice;
}

Advice Coach::choose(const Board& board, Budget budget, const std::atomic<bool>* stop)
{
    if (m_order && Bitboard::holds(board)) {
        const Advice staticAdvice = search(board, {}, nullptr);
        if (const std::optional<Advice> tidy = m_order->safeMove(staticAdvice, board, budget.nodes))
            return *tidy;
        if (budget.nodes == 0)
            return staticAdvice;
    }
    if (isSolvedWhole(board))
        return makeExact(search(board, {}, nullptr), board, stop);
    const Advice advice = search(board, budget, stop);
    if (budget.solvesEndgames && valuesAreProbabilities() &&
        advice.topValue() < fullValue / 10 * 9 && isQuickEndgame(board)) {
        // Only where the exact line promises more than the network expects.
        const Advice exact = makeExact(advice, board, stop);
        if (exact.best && exact.exactChanceOf(*exact.best) > 1.05 * advice.topValue() / fullValue)
            return exact;
    }
    return advice;
}

Advice Coach::makeExact(Advice advice, const Board& board, const std::atomic<bool>* stop)
{
    advice.awaitsSolution = false;
    if (const std::optional<ExpectedMoves> expectedMoves = m_solver->solveWhole(board, stop))
        applyExpectedMoves(advice, *expectedMoves);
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
    if (isForcedLoss(board, m_rules))
        return Judgement::Lost;
    if (!m_network)
        return Judgement::Unsure;
    if (!valuesAreProbabilities())
        return Judgement::Sound;
    // A searched value far above the static one means that the network has not learnt such boards.
    const Value staticValue = search(board, {}, nullptr).topValue();
    return advice.topValue() > 2 * staticValue || advice.topValue() < fullValue / 20
               ? Judgement::Unsure
               : Judgement::Sound;
}

bool Coach::valuesAreProbabilities() const
{
    const auto* neural = m_network ? std::get_if<NeuralWeights>(&m_network->weights) : nullptr;
    return neural && neural->horizon != Horizon();
}

} // namespace twenty48
