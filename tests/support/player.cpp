#include "tests/support/player.h"

#include "app/session/session.h"

#include <limits>

namespace twenty48::test {
namespace {

struct Choice {
    Direction direction = Direction::Left;
    double worth = -std::numeric_limits<double>::infinity();
};

/// Rewards free cells, and large tiles early on a path that snakes from the top left.
double tidiness(const Board& board)
{
    double worth = 0;
    double weight = 1;
    for (int row = 0; row < board.columns(); ++row) {
        for (int step = 0; step < board.columns(); ++step, weight /= 2)
            worth += weight *
                     board[board.cellAt(row, row % 2 ? board.columns() - 1 - step : step)].value();
    }
    return worth + 8.0 * board.emptyCount();
}

Choice search(const GameSetup& setup, const Board& board, int moveNumber, int depth, Aim aim)
{
    Choice best;
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction, setup.rules);
        if (!slid.moved)
            continue;
        Board next = slid.board;
        dealSpawns(next, setup.rules, setup.seed, moveNumber).placeOn(next);
        double worth = 0;
        if (!canMove(next))
            worth = (aim == Aim::Survive ? -1e9 : 1e9) * depth;
        else if (depth > 1)
            worth = search(setup, next, moveNumber + 1, depth - 1, aim).worth;
        else
            worth = aim == Aim::Survive ? tidiness(next) : -next.emptyCount();
        if (worth > best.worth)
            best = {direction, worth};
    }
    return best;
}

} // namespace

Direction chooseMove(const Game& game, Aim aim)
{
    return search(game.setup(), game.board(), game.moveCount() + 1, 5, aim).direction;
}

void playOn(Session& session, int moves, Aim aim)
{
    for (; moves > 0 && session.game().status() == Status::Playing; --moves)
        session.play(chooseMove(session.game(), aim));
}

} // namespace twenty48::test
