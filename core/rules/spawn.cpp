#include "core/rules/spawn.h"

#include <algorithm>

namespace twenty48 {
namespace {

Cell nthEmptyCell(const Board& board, int skipped)
{
    Cell cell = 0;
    while (!board[cell].isEmpty() || skipped-- > 0)
        ++cell;
    return cell;
}

Spawns deal(Board board, int count, Chance fourChance, Random random)
{
    Spawns spawns;
    for (int empty = board.emptyCount(); empty > 0 && spawns.count() < count; --empty) {
        const Cell cell = nthEmptyCell(board, random.below(empty));
        board[cell] = random.happens(fourChance) ? tileFour : tileTwo;
        spawns.add(cell, board[cell]);
    }
    return spawns;
}

} // namespace

void Spawns::placeOn(Board& board) const
{
    for (const Spawn spawn : *this)
        board[spawn.cell] = spawn.tile;
}

Board dealStart(const Variant& variant, Seed seed)
{
    Board board(variant.shape);
    deal(board, variant.rules.startCount, variant.rules.startFourChance, Random(seed, 0))
        .placeOn(board);
    return board;
}

Spawns dealSpawns(const Board& slid, const Rules& rules, Seed seed, int moveNumber)
{
    return deal(slid, rules.spawnCount, rules.fourChance,
                Random(seed, static_cast<std::uint64_t>(moveNumber)));
}

bool areLegal(const Spawns& spawns, Board slid, const Rules& rules)
{
    if (spawns.count() != std::min(rules.spawnCount, slid.emptyCount()))
        return false;
    const Chance four = rules.fourChance;
    for (const Spawn spawn : spawns) {
        const bool canAppear = (spawn.tile == tileTwo && four.times() < four.outOf()) ||
                               (spawn.tile == tileFour && four.times() > 0);
        if (!canAppear || spawn.cell >= slid.cellCount() || !slid[spawn.cell].isEmpty())
            return false;
        slid[spawn.cell] = spawn.tile;
    }
    return true;
}

} // namespace twenty48
