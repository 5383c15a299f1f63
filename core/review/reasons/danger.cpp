#include "core/review/reasons/findings.h"

#include "core/coach/exact/forced_loss.h"

namespace twenty48::findings {
namespace {

/// What gives the better move its room: the largest tiles that it merges or leaves ready to merge.
/// Failing those, it is the empty cells.
Cells lifelineOf(const Choice& choice)
{
    const Board& before = choice.before;
    const Slide& better = choice.better;
    if (const std::optional<Cell> merged = largestMergedIn(better, before))
        return originsOf({better.destination(*merged)}, before, better);
    if (const Cells pair = largestPairOf(better.board); !pair.empty())
        return originsOf(pair, before, better);
    Cells room;
    for (Cell cell = 0; cell < before.cellCount(); ++cell) {
        if (before[cell].isEmpty())
            room.push_back(cell);
    }
    return room;
}

} // namespace

Finding certainLoss(const Choice& choice)
{
    if (chanceOfEnding(choice.played.board, choice.rules) < 1 ||
        chanceOfEnding(choice.better.board, choice.rules) == 1)
        return std::nullopt;
    return Reason{.cells = lifelineOf(choice), .chance = 1};
}

Finding risksLoss(const Choice& choice)
{
    const double chance = chanceOfEnding(choice.played.board, choice.rules);
    if (chance == 0 || chance == 1 || chanceOfEnding(choice.better.board, choice.rules) > 0)
        return std::nullopt;
    return Reason{.cells = lifelineOf(choice), .chance = chance};
}

Finding risksLossSoon(const Choice& choice)
{
    const double chance = chanceOfEndingSoon(choice.played.board, choice.rules);
    if (!isNotablyRiskier(chance, chanceOfEndingSoon(choice.better.board, choice.rules)))
        return std::nullopt;
    return Reason{
        .cells = lifelineOf(choice), .chance = chance, .count = movesCountedAsSoon(choice.rules)};
}

Finding leavesNoMerge(const Choice& choice)
{
    const auto canMerge = [&choice](const Board& board) {
        return std::ranges::any_of(std::array{Direction::Left, Direction::Up}, [&](Direction way) {
            return slide(board, way, choice.rules).board.emptyCount() > board.emptyCount();
        });
    };
    if (canMerge(choice.played.board) || !canMerge(choice.better.board))
        return std::nullopt;
    const Cells pair = largestPairOf(choice.better.board);
    return Reason{.cells = !pair.empty() ? originsOf(pair, choice.before, choice.better)
                                         : lifelineOf(choice)};
}

Finding crowdsBoard(const Choice& choice)
{
    const int emptyCount = choice.played.board.emptyCount();
    if (4 * emptyCount > choice.before.cellCount() ||
        emptyCount >= choice.better.board.emptyCount())
        return std::nullopt;
    return Reason{.cells = lifelineOf(choice), .count = emptyCount};
}

Finding preparesLess(const Choice& choice)
{
    const auto roomAfterTwoSlides = [&choice](const Slide& slid) {
        return std::max(slide(slid.board, Direction::Left, choice.rules).board.emptyCount(),
                        slide(slid.board, Direction::Up, choice.rules).board.emptyCount());
    };
    if (roomAfterTwoSlides(choice.played) >= roomAfterTwoSlides(choice.better))
        return std::nullopt;
    return Reason{.cells = lifelineOf(choice)};
}

} // namespace twenty48::findings
