#pragma once

#include "core/review/move_review.h"

namespace twenty48 {

/// What cost a lost game its prospects over its last moves.
enum class Cause : std::uint8_t { Play, Luck, Both };

/// A game's moves up to its cursor, numbered from 1, each with the coach's opinion once that is
/// known. The figures go by the moves known so far.
class Review {
public:
    static constexpr int mostCostlyMoves = 5;
    /// Below this, play is never praised, nor a loss put down to luck alone.
    static constexpr double goodAccuracy = 85;

    Review() = default;
    explicit Review(const Game& game);

    int moveCount() const { return static_cast<int>(m_moves.size()); }
    int knownCount() const { return m_knownCount; }
    bool isComplete() const { return m_knownCount == moveCount(); }

    /// The numbers of the moves that are not known yet. The last comes first, because that is where
    /// games are lost.
    std::vector<int> ungradedMoves() const;
    void set(int number, const MoveReview& move);
    /// Nothing if it is not known yet, or the game has no such move.
    std::optional<MoveReview> move(int number) const;

    /// False if the coach cannot grade most of such a game, and may judge only a move that ends it.
    bool hasGrades() const { return m_hasGrades; }
    /// From 0 to 100.
    double accuracy() const;
    int count(Grade grade) const { return m_counts.at(static_cast<std::size_t>(grade)); }
    /// The moves that the coach would not have played, but cannot judge.
    int unsureCount() const { return m_unsureCount; }
    /// The numbers of the flagged moves that cost most, the worst first.
    std::vector<int> costliestMoves() const;

    /// From 0 to 1: the value of the board after that many moves.
    std::optional<double> prospectsAfter(int moves) const;
    /// By what share the tiles that followed a move raised the prospects, from -1 up.
    std::optional<double> luckOf(int number) const;
    /// Nothing unless the game was lost, and its end is known.
    std::optional<Cause> causeOfLoss() const;

private:
    std::optional<Value> valueAfter(int moves) const;

    std::vector<std::optional<MoveReview>> m_moves;
    bool m_isLost = false;
    bool m_hasGrades = true;
    int m_knownCount = 0;
    int m_unsureCount = 0;
    std::array<int, 5> m_counts{};
};

} // namespace twenty48
