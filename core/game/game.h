#pragma once

#include "core/rules/slide.h"
#include "core/rules/spawn.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace twenty48 {

enum class Origin : std::uint8_t {
    Normal,
    SetUp,
    Daily, ///< The first attempt at a daily challenge.
    Retry  ///< Another go at a game that has been played, from its start or from a later move.
};

/// What a game starts from.
struct GameSetup {
    Rules rules;
    Seed seed = 0;
    Board start;
    Origin origin = Origin::Normal;

    static GameSetup dealt(const Variant& variant, Seed seed);
    Variant variant() const { return Variant{start.shape(), rules}; }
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

    /// With the new tiles.
    Board after() const;
    /// The tiles that merging made, the largest first.
    std::vector<Tile> mergedTiles() const;
};

/// A move outside any game, with the tiles that the seed deals for its number. It must change the
/// board, and its `gained` is the slide's points.
Turn dealTurn(const Board& board, Direction direction, const Rules& rules, Seed seed, int number);

enum class Status : std::uint8_t {
    Playing,
    Won,   ///< 2048 has just been made; the game waits for keepGoing() or endAtWin().
    Ended, ///< The game stopped at 2048.
    Stuck  ///< No direction changes the board.
};

/// The highest score and tile reached, each on its own.
struct Peak {
    Score score = 0;
    Tile tile;

    void raiseTo(Peak other) { *this = {std::max(score, other.score), std::max(tile, other.tile)}; }
    bool operator==(const Peak&) const = default;
};

/// A line of moves and a cursor on it, which undo and redo move.
class Game {
public:
    struct State {
        Board board;
        Score score = 0;
    };

    explicit Game(const GameSetup& setup);

    const GameSetup& setup() const { return m_setup; }
    /// Those after the cursor too.
    const std::vector<Move>& moves() const { return m_moves; }
    /// Without those that a retry has inherited.
    int ownMoveCount() const { return static_cast<int>(m_moves.size() - m_inherited); }
    /// How many moves have ever been made, with those that a different move has replaced.
    int movesMade() const { return m_movesMade; }
    /// The highest number that a move has ever had.
    int furthestMove() const { return m_furthestMove; }
    /// Whether 2048 was on the board before the player's first move.
    bool startedWon() const { return m_startedWon; }

    /// As things stood after the first `moveCount` moves.
    State stateAfter(int moveCount) const;
    /// Moves are numbered from 1.
    Turn turn(int number) const;

    // These are as of the cursor.
    const Board& board() const { return m_now.board; }
    Score score() const { return m_now.score; }
    int moveCount() const { return static_cast<int>(m_cursor); }
    Status status() const;
    bool isOver() const;
    /// Over, or taken back from its end without having scored more since.
    bool isFinished() const;
    bool hasWon() const { return !(board().highestTile() < winningTile); }
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor < m_moves.size(); }
    /// Whether that move is possible, and is not the one that redo would make.
    bool isNewMove(Direction direction) const;

    /// Set up by hand, retried, played differently after an undo, or helped by the coach.
    bool isAssisted() const { return m_isAssisted; }
    /// What was reached before the first assistance, and what since.
    Peak unassistedPeak() const { return m_unassistedPeak; }
    Peak assistedPeak() const { return m_assistedPeak; }
    /// What the player's own moves reached from a dealt start, with any undos and hints. It stops
    /// at autoplay's first move, and is empty for a retry or a chosen position.
    Peak playerPeak() const { return m_playerPeak; }
    /// Whether moves still raise playerPeak().
    bool isPlayersOwn() const { return m_isPlayersOwn; }
    /// Whether it began from a chosen position, or retries a game that did.
    bool isSetUp() const { return m_isSetUp; }

    /// Each of these returns nothing, and changes nothing, if it is not possible now.
    std::optional<Turn> play(Direction direction);
    /// Plays a move whose spawns are known already.
    std::optional<Turn> replay(const Move& move);
    /// Returns the turn that was taken back.
    std::optional<Turn> undo();
    std::optional<Turn> redo();

    /// Notes that the coach has helped. Returns false if the game is over.
    bool assist();
    /// The same, when the coach is about to make moves.
    bool handOverToCoach();
    /// Notes that the moves so far are another game's. Returns false unless this is a retry.
    bool inheritMoves();

    /// The two answers to Status::Won. At any other time they return false.
    bool keepGoing();
    bool endAtWin();

private:
    enum class WinChoice : std::uint8_t { Open, KeepGoing, End };

    /// Undo replays from the nearest checkpoint, so a move costs only a few bytes.
    static constexpr std::size_t checkpointInterval = 16;

    Turn advance(State& state, const Move& move) const;
    bool answerWin(WinChoice choice);
    void notePeak();
    Score highestScore() const { return std::max(m_unassistedPeak.score, m_assistedPeak.score); }

    GameSetup m_setup;
    std::vector<Move> m_moves;
    std::vector<State> m_checkpoints;
    std::size_t m_cursor = 0;
    std::size_t m_inherited = 0;
    State m_now;
    int m_movesMade = 0;
    int m_furthestMove = 0;
    /// The highest score so far, as of the last time that an ending was undone.
    std::optional<Score> m_scoreAtEnding;
    Peak m_unassistedPeak;
    Peak m_assistedPeak;
    Peak m_playerPeak;
    bool m_isAssisted;
    bool m_isPlayersOwn;
    bool m_isSetUp;
    bool m_startedWon;
    WinChoice m_winChoice = WinChoice::Open;
};

} // namespace twenty48
