#include "tests/support/replays.h"

#include "app/coaching/networks.h"
#include "core/coach/coach.h"

namespace twenty48::test {

QString verseRecord(int bits)
{
    QString digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (int character = 0xc0; character <= 0xff; ++character)
        digits += QChar(character);
    digits += "¤¾";
    return QString(digits[bits >> 14]) + digits[bits >> 7 & 127] + digits[bits & 127];
}

QString verseReplayOf(const Game& game, int timeBits)
{
    const Board& start = game.setup().start;
    const int size = start.size();
    QString text = QString("%1x%1-1_").arg(size);
    const auto add = [&](Direction direction, Cell cell, Tile tile) {
        text += verseRecord((static_cast<int>(direction) ^ 2) | (tile.exponent() - 1) << 2 |
                            cell % size << 4 | cell / size << 7 | timeBits << 10);
    };
    for (Cell cell = 0; cell < start.cellCount(); ++cell) {
        if (!start[cell].isEmpty())
            add(Direction::Up, cell, start[cell]);
    }
    for (const Move& move : game.moves())
        add(move.direction, move.spawns.begin()->cell, move.spawns.begin()->tile);
    return text;
}

Game coachedGame(const GameSetup& setup, int mostMoves, int randomShare, std::int64_t nodes)
{
    Coach coach(setup.variant(), Networks::builtIn(setup.variant()));
    Random random(setup.seed, ~0U);
    Game game(setup);
    while (game.moveCount() < mostMoves && !game.isOver()) {
        if (random.below(100) < randomShare)
            game.play(allDirections.at(static_cast<std::size_t>(random.below(4))));
        else
            game.play(coach.advise(game.board(), {nodes}).best.value_or(Direction::Left));
        game.keepGoing();
    }
    return game;
}

} // namespace twenty48::test
