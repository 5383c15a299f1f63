#include "tests/support/simulated_players.h"

#include "app/coaching/networks.h"
#include "core/coach/boards/bitboard.h"
#include "core/coach/exact/forced_loss.h"
#include "core/coach/search/heuristic.h"
#include "core/review/parallel_grading.h"

#include <QThread>

namespace twenty48::test {
namespace {

struct Option {
    Direction direction;
    Slide slid;
};

/// In random order, so that ties fall by chance.
std::vector<Option> optionsOn(const Board& board, Random& random)
{
    std::vector<Option> options;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction, {}); slid.moved)
            options.insert(options.begin() + random.below(static_cast<int>(options.size()) + 1),
                           {direction, slid});
    }
    return options;
}

Game playOut(Seed seed, int mostMoves, auto choose)
{
    Random random(seed, ~0U);
    Game game(GameSetup::dealt({}, seed));
    while (game.moveCount() < mostMoves && !game.isOver()) {
        game.play(choose(game, optionsOn(game.board(), random), random));
        game.keepGoing();
    }
    return game;
}

int largestPairOn(const Board& board)
{
    const Cells pair = largestPairOf(board);
    return pair.empty() ? 0 : board[pair.front()].value();
}

/// The more important rule comes first. Home is the bottom left corner.
auto meritByTheCourse(const Board& before, const Option& option)
{
    const Board& after = option.slid.board;
    const Cells homeRow{12, 13, 14, 15};
    const auto onlyUpIsLeft = [](const Board& board) {
        return std::ranges::none_of(allDirections, [&board](Direction direction) {
            return direction != Direction::Up && slide(board, direction, {}).moved;
        });
    };
    const bool isCrowded = before.emptyCount() <= 2;
    return std::tuple(
        -chanceOfEnding(after, {}), after[12] == after.highestTile(),
        option.direction != Direction::Up, -chanceAfterSpawns(after, {}, onlyUpIsLeft),
        option.direction != Direction::Right || isLocked(before, homeRow),
        isCrowded ? after.emptyCount() : 0,
        std::max<Score>(option.slid.points, largestPairOn(after)), isLocked(after, homeRow));
}

double meritOf(Strategy strategy, const Game& game, const Option& option)
{
    const auto placeIn = [&option](std::array<Direction, 4> order, int first) {
        return (std::ranges::find(order, option.direction) - order.begin() + 4 - first % 4) % 4;
    };
    using enum Direction;
    switch (strategy) {
    case Strategy::Swirl:
        return -static_cast<double>(placeIn({Up, Right, Down, Left}, game.moveCount()));
    case Strategy::DownLeft:
        return -static_cast<double>(placeIn({Down, Left, Right, Up}, 0));
    case Strategy::MostPoints:
        return static_cast<double>(option.slid.points);
    case Strategy::Tidiest:
        return HeuristicEvaluator{}(Bitboard(option.slid.board).exponents());
    default:
        return 0;
    }
}

/// How many tiles are larger, or smaller, than both their neighbours in a row or a column.
int disorderOf(const Board& board)
{
    int disorder = 0;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        for (const auto& [step, place] : {std::pair(1, cell % 4), {4, cell / 4}}) {
            if (place == 0 || place == 3)
                continue;
            const auto [low, high] = std::minmax({board[cell - step], board[cell + step]});
            disorder += std::max({0, low.exponent() - board[cell].exponent(),
                                  board[cell].exponent() - high.exponent() - 1});
        }
    }
    return disorder;
}

/// How strongly the habit draws a player to a move.
double pullOf(Habit habit, const Board& before, const Slide& slid)
{
    const Cells line = homeLineOf(before);
    int largestMoved = 0;
    for (const Cell cell : line) {
        if (slid.destination(cell) != cell)
            largestMoved = std::max(largestMoved, before[cell].value());
    }
    const int largest = before.highestTile().value();
    // A player with any other habit leaves the large tiles alone.
    const double restraint = 8 * largestMoved >= largest ? -1e6 : 0;
    switch (habit) {
    case Habit::LosesCorner:
        return anchorOf(slid.board) ? 0 : 1;
    case Habit::NeglectsRow:
        return largestMoved == largest ? -1 : largestMoved;
    case Habit::MissesMerges:
        return restraint - static_cast<double>(slid.points + largestPairOn(slid.board));
    case Habit::ScattersTiles:
        return restraint +
               2 * std::max(static_cast<double>(slid.points), 2.0 * largestPairOn(slid.board)) +
               4 * disorderOf(slid.board);
    case Habit::CourtsDanger:
        break;
    }
    return restraint - (before.emptyCount() <= 3 ? slid.board.emptyCount() : 0);
}

} // namespace

Game simulatedGame(Strategy strategy, Seed seed, int mostMoves)
{
    return playOut(seed, mostMoves, [strategy](const Game& game, const auto& options, Random&) {
        const auto byCourse = [&](const Option& each) {
            return meritByTheCourse(game.board(), each);
        };
        const auto byMerit = [&](const Option& each) { return meritOf(strategy, game, each); };
        return strategy == Strategy::Course ? std::ranges::max(options, {}, byCourse).direction
                                            : std::ranges::max(options, {}, byMerit).direction;
    });
}

Game gameWithHabit(Habit habit, Seed seed, int mostMoves)
{
    // A habit that does little harm in one move has to be a strong one.
    constexpr std::array<int, habitCount> percents{30, 30, 40, 80, 100};
    const int percentOfMoves = percents.at(static_cast<std::size_t>(habit));
    Coach coach({}, Networks::builtIn({}));
    return playOut(seed, mostMoves, [&](const Game& game, const auto& options, Random& random) {
        const Advice advice = coach.advise(game.board(), {300});
        const bool givesIn = random.below(100) < percentOfMoves;
        const auto rank = [&](const Option& each) {
            return std::pair(givesIn ? pullOf(habit, game.board(), each.slid) : 0,
                             each.direction == advice.best);
        };
        return std::ranges::max(options, {}, rank).direction;
    });
}

Review reviewOf(const Game& game)
{
    Review review(game);
    gradeMoves(game, review.ungradedMoves(), Networks::builtIn(game.setup().variant()),
               QThread::idealThreadCount(),
               [&review](const GradedMove& move) { review.set(move.number, move.review); });
    return review;
}

} // namespace twenty48::test
