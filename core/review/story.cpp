#include "core/review/story.h"

namespace twenty48 {
namespace {

constexpr std::size_t mostTurningPoints = 3;
/// Closer moves are mostly the same trouble over again.
constexpr int leastMovesApart = 12;
/// Flagged moves belong to one stretch if they are no further apart.
constexpr int widestGap = 3;

// What a move counts for, beside one that has lasting harm and a new reason to show for it.
constexpr double weightIfMended = 0.4;
constexpr double weightIfUnexplained = 0.5;
constexpr double weightIfRepeated = 0.5;

/// A corner is a tile's home once it has stayed there for this many moves.
constexpr int movesToSettle = 12;
/// A shorter time away is only the scramble with which every game ends, unless a mistake began it.
constexpr int shortestExile = 25;

MoveReview moveOf(const Review& review, int number)
{
    return review.move(number).value_or(MoveReview());
}

struct Candidate {
    int number = 0;
    ReasonCode reason = ReasonCode::Other;
    double weight = 0;
};

std::vector<Candidate> candidatesIn(const Review& review)
{
    std::vector<Candidate> candidates;
    Value highestSince = 0;
    for (int number = review.moveCount(); number > 0; --number) {
        const MoveReview move = moveOf(review, number);
        // A small loss that the coach cannot explain teaches nothing.
        if (move.grade() >=
            (move.reason == ReasonCode::Other ? Grade::Mistake : Grade::Inaccuracy)) {
            const bool wasMended = highestSince > move.playedValue + move.cost() / 2;
            candidates.push_back(
                {number, move.reason,
                 move.cost() * (wasMended ? weightIfMended : 1) *
                     (move.reason == ReasonCode::Other ? weightIfUnexplained : 1)});
        }
        highestSince = std::max(highestSince, move.bestValue);
    }
    return candidates;
}

/// With the flagged moves that lie close around it.
TurningPoint stretchAround(const Candidate& key, const Review& review)
{
    double kept = 1 - moveOf(review, key.number).loss();
    const auto lastToward = [&](int step) {
        int last = key.number;
        for (int number = last + step; std::abs(number - last) <= widestGap &&
                                       std::abs(number - key.number) < leastMovesApart / 2;
             number += step) {
            if (const MoveReview move = moveOf(review, number); move.isFlagged()) {
                kept *= 1 - move.loss();
                last = number;
            }
        }
        return last;
    };
    const int from = lastToward(-1);
    const int to = lastToward(1);
    // Good luck between the moves may have made up for some of them.
    const Value before = moveOf(review, from).bestValue;
    const Value after = moveOf(review, to).playedValue;
    const double fall = 1 - static_cast<double>(after) / before;
    const double loss = std::max(moveOf(review, key.number).loss(), std::min(fall, 1 - kept));
    const double mendedValue =
        std::max(before, moveOf(review, key.number).bestValue) * (1 - loss / 2);
    bool wasMended = false;
    for (int number = to + 1; number <= review.moveCount() && !wasMended; ++number)
        wasMended = moveOf(review, number).bestValue > mendedValue;
    return {from, to,       key.number, key.reason, moveOf(review, to).wasFatal ? 1 : loss,
            {},   wasMended};
}

/// From the move at which the largest tile of a lost game left its last home, to the end.
std::optional<TurningPoint> lastExileIn(const Review& review, const Game& game)
{
    if (!review.hasGrades() || canMove(game.board()))
        return std::nullopt;
    // It goes by where that tile is, and not by whether the moves were flagged: the harm of leaving
    // home is done over all the moves that fail to bring it back.
    int left = 0;
    int stay = 0;
    std::optional<Cell> home;
    for (int moves = game.moveCount(); moves >= 0 && stay < movesToSettle; --moves) {
        const Board board = game.stateAfter(moves).board;
        // A player who doubled it twice more did well enough without a corner.
        if (board.highestTile().doubled() < game.board().highestTile())
            break;
        const std::optional<Cell> anchor = anchorOf(board);
        if (std::exchange(home, anchor) != anchor || !anchor) {
            left = moves + 1;
            stay = 0;
        }
        stay += anchor.has_value();
    }
    const int shortest =
        moveOf(review, left).grade() >= Grade::Mistake ? movesToSettle : shortestExile;
    if (!home || stay < movesToSettle || game.moveCount() - left < shortest)
        return std::nullopt;
    const Turn turn = game.turn(left);
    const Tile tile = turn.before.highestTile();
    if (tile < smallestTileWithAHome || turn.slide.destination(*home) == *home)
        return std::nullopt;
    // A forced move is the fault of the one before.
    const int key =
        moveOf(review, left).wasForced && moveOf(review, left - 1).isFlagged() ? left - 1 : left;
    return TurningPoint{left, game.moveCount(), key, ReasonCode::LeavesCorner, 0, tile};
}

} // namespace

std::vector<TurningPoint> turningPointsOf(const Review& review, const Game& game)
{
    std::vector<Candidate> candidates = candidatesIn(review);
    std::vector<TurningPoint> points;
    const auto add = [&](const TurningPoint& point) {
        points.push_back(point);
        std::erase_if(candidates, [&point](const Candidate& other) {
            return std::abs(other.number - point.keyMove) < leastMovesApart;
        });
        for (Candidate& other : candidates)
            other.weight *= other.reason == point.reason ? weightIfRepeated : 1;
    };
    if (const std::optional<TurningPoint> exile = lastExileIn(review, game))
        add(*exile);
    while (points.size() < mostTurningPoints && !candidates.empty())
        add(stretchAround(std::ranges::max(candidates, {}, &Candidate::weight), review));
    const auto lasting = std::ranges::find_if(points, [](const TurningPoint& point) {
        return point.isExile() || (!point.wasMended && point.loss >= mistakeLoss);
    });
    if (!points.empty())
        (lasting == points.end() ? points.front() : *lasting).isMain = true;
    std::ranges::sort(points, {}, &TurningPoint::keyMove);
    return points;
}

std::vector<int> keyMomentsOf(const Review& review, const Game& game)
{
    std::vector<int> moments;
    for (const TurningPoint& point : turningPointsOf(review, game)) {
        if (moveOf(review, point.keyMove).isFlagged())
            moments.push_back(point.keyMove);
    }
    return moments;
}

std::optional<Reason> flaggedReason(const Review& review, const Game& game, int number)
{
    const MoveReview move = moveOf(review, number);
    if (!move.isFlagged())
        return std::nullopt;
    return reasonsAgainst(move, game.turn(number).before, game.setup().rules).front();
}

} // namespace twenty48
