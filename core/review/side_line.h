#pragma once

#include "core/review/reasons/hint.h"
#include "core/review/review.h"

namespace twenty48 {

/// Moves that are tried from one board, each with the coach's advice on the board before it.
class SideLine {
public:
    /// How many moves the coach plays when it shows a line.
    static constexpr int shownLength = 8;

    struct Step {
        Turn turn;
        Advice advice;

        Direction direction() const { return turn.move.direction; }
        /// 0 if it is not judged.
        double loss() const
        {
            return advice.isJudged(direction()) ? advice.lossOf(direction()).value_or(0) : 0;
        }
    };

    SideLine() = default;
    SideLine(const Board& start, const Rules& rules, Seed seed)
        : m_start(start), m_rules(rules), m_seed(seed)
    {
    }
    /// From the board after that many moves. So that the two can be compared, each move gets the
    /// tiles of the game's own, if there is room for them. It never gets those that the game's seed
    /// has in store.
    SideLine(const Game& game, int position);

    const Rules& rules() const { return m_rules; }
    const std::vector<Step>& steps() const { return m_steps; }
    int length() const { return static_cast<int>(m_steps.size()); }
    Board board() const { return m_steps.empty() ? m_start : m_steps.back().turn.after(); }
    /// The share of the prospects that its first moves kept, whatever tiles came. Nothing unless
    /// all of them are judged.
    std::optional<double> keptBy(int count) const;

    /// The direction must change the board.
    const Turn& play(Direction direction, const Advice& advice);
    /// There must be a step.
    Turn takeBack();

private:
    Board m_start;
    Rules m_rules;
    Seed m_seed = 0;
    /// The first few that followed in the game.
    std::vector<Move> m_gameMoves;
    std::vector<Step> m_steps;
};

/// The same share for `count` moves of a game, after the first `position`.
double keptByGame(const Review& review, int position, int count);

} // namespace twenty48
