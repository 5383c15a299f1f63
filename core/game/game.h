#pragma once

#include "core/rules/slide.h"
#include "core/rules/spawn.h"

#include <optional>

namespace twenty48 {

enum class Origin : std::uint8_t { Normal, SetUp };

/// What a game starts from.
struct GameSetup {
    Rules rules;
    Seed seed = 0;
    Board start;
    Origin origin = Origin::Normal;

    static GameSetup dealt(const Variant& variant, Seed seed);
    Variant variant() const { return {start.size(), rules}; }
    bool operator==(const GameSetup&) const = default;
};

/// What happened in one move.
struct Move {
    Direction direction = Direction::Left;
    Spawns spawns;

    bool operator==(const Move&) const = default;
};

/// One move with all that a view needs to show it.
struct Turn {
    Move move;
    Board before;
    Slide slide;
    Score gained = 0;
};

enum class Status : std::uint8_t {
    Playing,
    Won,   ///< 2048 has just been made; the game waits for keepGoing() or endAtWin().
    Ended, ///< The game stopped at 2048.
    Stuck  ///< No direction changes the board.
};

class Game {
public:
    explicit Game(const GameSetup& setup);

    const GameSetup& setup() const { return m_setup; }
    const Board& board() const { return m_board; }
    Score score() const { return m_score; }
    int moveCount() const { return m_moveCount; }
    Status status() const;
    bool isOver() const;
    bool hasWon() const { return !(m_board.highestTile() < winningTile); }

    /// Returns nothing, and changes nothing, if the board cannot move that way now.
    std::optional<Turn> play(Direction direction);

    /// The two answers to Status::Won. At any other time they do nothing.
    void keepGoing();
    void endAtWin();

private:
    enum class WinChoice : std::uint8_t { Open, KeepGoing, End };

    GameSetup m_setup;
    Board m_board;
    Score m_score = 0;
    int m_moveCount = 0;
    WinChoice m_winChoice = WinChoice::Open;
};

} // namespace twenty48
