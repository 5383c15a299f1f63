#include "core/review/review.h"

namespace twenty48 {
namespace {

/// How far back from its end a game's decline is looked for.
constexpr int longestDecline = 60;

} // namespace

Review::Review(const Game& game)
    : m_moves(static_cast<std::size_t>(game.moveCount())),
      m_isLost(!canMove(game.board())),
      m_hasGrades(canGradeMostOf(game.board(), game.setup().rules))
{
}

std::vector<int> Review::ungradedMoves() const
{
    std::vector<int> numbers;
    for (int number = moveCount(); number > 0; --number) {
        if (!move(number))
            numbers.push_back(number);
    }
    return numbers;
}

void Review::set(int number, const MoveReview& move)
{
    std::optional<MoveReview>& known = m_moves.at(static_cast<std::size_t>(number - 1));
    if (known)
        return;
    known = move;
    ++m_knownCount;
    m_unsureCount += move.judgement == Judgement::Unsure && move.played != move.best;
    ++m_counts.at(static_cast<std::size_t>(move.grade()));
}

std::optional<MoveReview> Review::move(int number) const
{
    if (number < 1 || number > moveCount())
        return std::nullopt;
    return m_moves[static_cast<std::size_t>(number - 1)];
}

double Review::accuracy() const
{
    double done = 0;
    // A prior, so that a few harmless moves do not decide the figure.
    double possible = 1;
    for (const std::optional<MoveReview>& move : m_moves) {
        if (move && move->isTrusted()) {
            done += harmOf(move->loss());
            possible += harmOf(std::ranges::max(move->losses).value_or(0));
        }
    }
    return 100 * (1 - done / possible);
}

std::vector<int> Review::costliestMoves() const
{
    std::vector<std::pair<Value, int>> flagged;
    for (int number = 1; number <= moveCount(); ++number) {
        if (const auto known = move(number); known && known->isFlagged())
            flagged.emplace_back(known->cost(), number);
    }
    std::vector<std::pair<Value, int>> worst(
        std::min<std::size_t>(flagged.size(), mostCostlyMoves));
    std::ranges::partial_sort_copy(flagged, worst, std::greater());
    std::vector<int> numbers(worst.size());
    std::ranges::transform(worst, numbers.begin(), &std::pair<Value, int>::second);
    return numbers;
}

std::optional<double> Review::prospectsAfter(int moves) const
{
    const std::optional<Value> value = valueAfter(moves);
    if (!value)
        return std::nullopt;
    return std::min(1.0, static_cast<double>(*value) / fullValue);
}

std::optional<double> Review::luckOf(int number) const
{
    const std::optional<MoveReview> played = move(number);
    const std::optional<Value> after = valueAfter(number);
    if (!played || !after)
        return std::nullopt;
    const Value expected = played->playedValue;
    return static_cast<double>(*after - expected) / std::max(expected, Horizon().oneMove());
}

std::optional<Cause> Review::causeOfLoss() const
{
    if (!m_isLost || moveCount() == 0)
        return std::nullopt;
    // The decline starts where the prospects were highest. Any part of it that flagged moves did
    // not cause counts as bad luck.
    Value highest = 0;
    std::int64_t costs = 0;
    std::int64_t costsOfDecline = 0;
    bool hasBlundered = false;
    bool hasErred = false;
    bool hasErredInDecline = false;
    for (int number = moveCount(); number > std::max(0, moveCount() - longestDecline); --number) {
        const std::optional<MoveReview> known = move(number);
        if (!known)
            return std::nullopt;
        costs += known->isFlagged() ? known->cost() : 0;
        hasBlundered = hasBlundered || known->grade() == Grade::Blunder;
        hasErred = hasErred || known->grade() == Grade::Mistake;
        if (known->bestValue >= highest) {
            hasErredInDecline = hasErred;
            highest = known->bestValue;
            costsOfDecline = costs;
        }
    }
    if (2 * costsOfDecline >= highest && costsOfDecline > 0)
        return Cause::Play;

    const bool wasWeak = hasGrades() && accuracy() < goodAccuracy;
    return 4 * costsOfDecline > highest || hasBlundered || hasErredInDecline || wasWeak
               ? Cause::Both
               : Cause::Luck;
}

std::optional<Value> Review::valueAfter(int moves) const
{
    if (moves == moveCount() && m_isLost)
        return 0;
    // Past the last move, there is only what was expected of it.
    const bool isAtEnd = moves == moveCount();
    const std::optional<MoveReview> known = move(isAtEnd ? moves : moves + 1);
    if (!known)
        return std::nullopt;
    return isAtEnd ? known->playedValue : known->bestValue;
}

} // namespace twenty48
