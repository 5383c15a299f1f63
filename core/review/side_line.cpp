#include "core/review/side_line.h"

namespace twenty48 {

SideLine::SideLine(const Game& game, int position)
    : SideLine(game.stateAfter(position).board, game.setup().rules, ~game.setup().seed + position)
{
    const auto moves = game.moves().begin();
    m_gameMoves.assign(moves + position,
                       moves + std::min(game.moveCount(), position + 4 * shownLength));
}

std::optional<double> SideLine::keptBy(int count) const
{
    double kept = 1;
    for (const Step& step : std::span(m_steps).first(count)) {
        if (!step.advice.isJudged(step.direction()))
            return std::nullopt;
        kept *= 1 - step.loss();
    }
    return kept;
}

const Turn& SideLine::play(Direction direction, const Advice& advice)
{
    Turn turn = dealTurn(board(), direction, m_rules, m_seed, length() + 1);
    if (m_steps.size() < m_gameMoves.size()) {
        const Spawns& dealt = m_gameMoves[m_steps.size()].spawns;
        if (areLegal(dealt, turn.slide.board, m_rules))
            turn.move.spawns = dealt;
    }
    m_steps.push_back({turn, advice});
    return m_steps.back().turn;
}

Turn SideLine::takeBack()
{
    const Turn turn = m_steps.back().turn;
    m_steps.pop_back();
    return turn;
}

double keptByGame(const Review& review, int position, int count)
{
    double kept = 1;
    for (int number = position + 1; number <= position + count; ++number) {
        // The loss of a fatal move is set by rule, for its luck.
        if (const std::optional<MoveReview> move = review.move(number); move && move->isTrusted())
            kept *= 1 - (move->wasFatal ? move->endingChance : move->loss());
    }
    return kept;
}

} // namespace twenty48
