#include "tests/support/replays.h"

#include "app/coaching/networks.h"
#include "core/coach/coach.h"
#include "core/notation/crc32.h"

namespace twenty48::test {
namespace {

/// Up, right, down, left.
int clockwiseCodeOf(Direction direction)
{
    return std::array{3, 1, 0, 2}.at(static_cast<std::size_t>(direction));
}

void appendLeb128(QByteArray& bytes, qint64 number)
{
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
}

} // namespace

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
    const int size = start.columns();
    QString text = QString("%1x%2-1_").arg(start.rows()).arg(size);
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

QString oldVerseReplayOf(const Game& game)
{
    const Board& start = game.setup().start;
    QString text = QString("replay_%1x%2").arg(start.rows()).arg(start.columns());
    const auto add = [&](Direction direction, Cell cell, Tile tile) {
        const int code = cell / start.columns() | cell % start.columns() << 2 |
                         (tile.exponent() - 1) << 4 | clockwiseCodeOf(direction) << 5;
        text += code < 95 ? QChar(32 + code)
                          : QString("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá").at(code - 95);
    };
    for (Cell cell = 0; cell < start.cellCount(); ++cell) {
        if (!start[cell].isEmpty())
            add(Direction::Up, cell, start[cell]);
    }
    for (const Move& move : game.moves())
        add(move.direction, move.spawns.begin()->cell, move.spawns.begin()->tile);
    return text;
}

QByteArray rpl1Of(const Journal& journal)
{
    const Board& start = journal.game().setup().start;
    const bool isWide = start.cellCount() > 16;
    QByteArray bytes;
    const auto add = [&bytes](std::initializer_list<int> codes) {
        for (const int code : codes)
            bytes += static_cast<char>(code);
    };
    add({start.rows() << 4 | start.columns(), isWide ? 8 : 0, 2});
    for (Cell cell = 0; cell < start.cellCount(); ++cell) {
        if (const int four = start[cell].exponent() - 1; four >= 0)
            add({isWide ? 2 * cell + four : cell | four << 4});
    }
    int number = 0;
    for (const Move& move : journal.game().moves()) {
        const Spawn spawn = *move.spawns.begin();
        const int four = spawn.tile.exponent() - 1;
        if (isWide)
            add({0x85, clockwiseCodeOf(move.direction), spawn.cell, four});
        else
            add({clockwiseCodeOf(move.direction) | spawn.cell << 2 | four << 6});
        ++number;
        appendLeb128(bytes,
                     journal.timeline().timeOf(number) - journal.timeline().timeOf(number - 1));
    }
    add({0x84});
    return sealedRpl1(bytes);
}

QByteArray sealedRpl1(const QByteArray& content)
{
    QByteArray bytes = "RPL1" + content;
    const std::uint32_t checksum = crc32Of(bytes.toStdString());
    for (const int shift : {0, 8, 16, 24})
        bytes += static_cast<char>(checksum >> shift);
    return bytes;
}

Journal timedGame(Shape shape, Seed seed, int mostMoves)
{
    Journal journal({GameSetup::dealt(Variant{shape}, seed), seed});
    Random random(seed, 0);
    while (journal.game().moveCount() < mostMoves && !journal.game().isOver()) {
        journal.keepGoing(0);
        const Direction direction = allDirections.at(static_cast<std::size_t>(random.below(4)));
        journal.play(direction, static_cast<std::uint32_t>(1 + random.below(2000)));
    }
    return journal;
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
