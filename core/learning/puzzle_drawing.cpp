#include "core/learning/puzzle_drawing.h"

namespace twenty48 {

namespace {

constexpr Tile lowestLevel = Tile::fromExponent(7);
constexpr Tile highestLevel = Tile::fromExponent(11);
/// Well past the line between good and not, so that no answer is a matter of taste.
constexpr double leastLossOfADecoy = 3 * inaccuracyLoss;
constexpr int movesPerSlip = 8;

/// A move that keeps the largest tile's corner, as a person's slips do.
std::optional<Direction> slipOn(const Board& board, Random& random)
{
    const Direction direction = allDirections.at(random.below(4));
    const Slide slid = slide(board, direction, {});
    return slid.moved && anchorOf(slid.board) == anchorOf(board) ? std::optional(direction)
                                                                 : std::nullopt;
}

std::optional<Puzzle> puzzleOn(const Board& board, Coach& coach)
{
    const Advice advice = coach.advise(board, {.nodes = 400, .comparesAll = true});
    if (!advice.best || advice.judgement != Judgement::Sound || advice.awaitsSolution)
        return std::nullopt;
    Puzzle puzzle{.board = board};
    bool hasDecoy = false;
    for (const Direction direction : allDirections) {
        const std::optional<double> loss = advice.lossOf(direction);
        puzzle.losses.at(static_cast<std::size_t>(direction)) = loss;
        if (!loss || direction == advice.best)
            continue;
        const ReasonCode reason = reasonsAgainst(direction, *advice.best, board, {}).front().code;
        if (*loss < leastLossOfADecoy || reason == ReasonCode::Other)
            return std::nullopt;
        hasDecoy =
            hasDecoy || (reason != ReasonCode::LeavesCorner && reason != ReasonCode::LeavesEdge);
    }
    return hasDecoy ? std::optional(puzzle) : std::nullopt;
}

} // namespace

Tile puzzleLevelOf(std::span<const SharedSummary> games)
{
    constexpr std::size_t gamesCounted = 5;
    std::vector<Tile> tiles;
    for (const GameSummary& game : games) {
        if (tiles.size() < gamesCounted && game.counts() && game.isFinished() &&
            !game.isPractice() && game.variant() == Variant())
            tiles.push_back(game.peak().tile);
    }
    std::ranges::sort(tiles, std::less<>());
    return tiles.empty() ? lowestLevel.doubled()
                         : std::clamp(tiles.at(tiles.size() / 2), lowestLevel, highestLevel);
}

Puzzle drawPuzzle(Coach& coach, Tile level, Seed seed, const std::atomic<bool>* stop)
{
    Random random(seed, static_cast<std::uint64_t>(level.exponent()));
    while (!(stop && *stop)) {
        const Seed deal = random.next();
        // Anywhere on the way to the next tile, and not always just after this one.
        const Score leastSum = level.value() + random.below(level.value());
        Board board = dealStart({}, deal);
        for (int number = 1; canMove(board) && !(level < board.highestTile()); ++number) {
            if (board.highestTile() == level && board.tileSum() >= leastSum && anchorOf(board)) {
                if (const std::optional<Puzzle> puzzle = puzzleOn(board, coach))
                    return *puzzle;
            }
            std::optional<Direction> move;
            if (board.emptyCount() > 2 && random.below(movesPerSlip) == 0)
                move = slipOn(board, random);
            if (!move)
                move = coach.advise(board, {}).best;
            board = dealTurn(board, move.value_or(Direction::Left), {}, deal, number).after();
        }
    }
    return {};
}

} // namespace twenty48
