#pragma once

#include "core/coach/exact/endgame.h"
#include "core/game/game.h"

namespace twenty48 {

enum class DrillFormation : std::uint8_t { Perimeter, Snake };

struct EndgameStart {
    /// Stands for it in the learning log.
    std::string_view name;
    DrillFormation formation;
    std::string_view position;

    Board board() const;
    EndgameProblem problem() const;
};

/// The easiest first.
inline constexpr std::array endgameStarts{
    EndgameStart{"perimeter-64", DrillFormation::Perimeter,
                 "0,0,2,2/128,64,4,2/4096,1024,256,2/8192,2048,512,4"},
    EndgameStart{"snake-64", DrillFormation::Snake,
                 "0,0,2,0/2,2,4,8/64,128,256,512/8192,4096,2048,1024"},
    EndgameStart{"perimeter-128", DrillFormation::Perimeter,
                 "0,0,2,2/256,128,4,2/4096,2048,512,2/16384,8192,1024,4"},
    EndgameStart{"snake-128", DrillFormation::Snake,
                 "0,0,2,0/2,2,4,8/128,256,512,1024/16384,8192,4096,2048"}};

/// Play from an endgame to its target. The caller brings the exact solution of
/// each board, from an EndgameSolver.
class EndgameDrill {
public:
    enum class Outcome : std::uint8_t { Open, Made, Failed };

    struct Step {
        Turn turn;
        /// Of the board before the move.
        Solution solution;

        double chance() const;
    };

    EndgameDrill(const Board& start, const Rules& rules, const EndgameProblem& problem,
                 const Solution& solution, Seed seed);

    const Board& board() const { return m_board; }
    const Solution& solution() const { return m_solution; }
    const std::vector<Step>& steps() const { return m_steps; }
    Outcome outcome() const;
    /// The share of their chances that the moves so far have kept, whatever tiles came.
    double accuracy() const;
    /// The number of the move that lost the most chance, or 0 if all were good.
    int costliestMove() const;

    /// Nothing if the drill is over, or the move has no exact chance.
    std::optional<Turn> turnOf(Direction direction) const;
    bool makesTarget(const Turn& turn) const;
    /// Takes the solution of the board after that turn. One that makes the target needs none.
    void play(const Turn& turn, const Solution& solution);
    /// There must be a step.
    Step takeBack();
    void restart(Seed seed);

private:
    Rules m_rules;
    EndgameProblem m_problem;
    Seed m_seed;
    Board m_board;
    Solution m_solution;
    std::vector<Step> m_steps;
};

} // namespace twenty48
