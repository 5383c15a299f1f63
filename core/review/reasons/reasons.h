#pragma once

#include "core/coach/search/advice.h"
#include "core/game/game.h"
#include "core/review/reasons/arrangement.h"

namespace twenty48 {

/// A fact that holds of one move and not of a better one. The weightiest come first.
/// docs/review.md defines each.
enum class ReasonCode : std::uint8_t {
    CertainLoss,
    RisksLoss,
    RisksLossSoon,
    LeavesCorner,
    LeavesEdge,
    MissesCorner,
    RisksForcedMove,
    MissesPair,
    MissesMerge,
    EntersMiddle,
    StrandsTile,
    BreaksChain,
    LoosensRow,
    PartsPair,
    LeavesNoMerge,
    TrapsTile,
    CrowdsBoard,
    PreparesLess,
    MergesTooSoon,
    Other ///< None of those holds.
};

inline constexpr std::size_t reasonCodeCount = static_cast<std::size_t>(ReasonCode::Other) + 1;

struct Reason {
    ReasonCode code = ReasonCode::Other;
    Direction played = Direction::Left;
    /// The tiles that it is about, on the board before the move; or where new tiles can come.
    Cells cells{};
    /// Those that its sentence names.
    Tile tile{};
    double chance = 0;
    /// Of free cells, of moves, or of the steps between a pair after the better move.
    int count = 0;

    bool operator==(const Reason&) const = default;
};

/// Where the reason's cells are once the move has been made.
Cells cellsAfter(const Reason& reason, const Turn& turn);

/// Why `played` is worse than `better`: at least one reason, the weightiest first. Both must change
/// the board.
std::vector<Reason> reasonsAgainst(Direction played, Direction better, const Board& board,
                                   const Rules& rules);

/// The same for a direction of some advice. Empty if it is blocked, or as good as the best.
std::vector<Reason> reasonsAgainst(Direction played, const Advice& advice, const Board& board,
                                   const Rules& rules);

} // namespace twenty48
