#include "core/game/game.h"

#include <algorithm>
#include <bitset>

namespace twenty48 {

GameSetup GameSetup::dealt(const Variant& variant, Seed seed)
{
    return {.rules = variant.rules, .seed = seed, .start = dealStart(variant, seed)};
}

Board Turn::after() const
{
    Board board = slide.board;
    move.spawns.placeOn(board);
    return board;
}

std::vector<Tile> Turn::mergedTiles() const
{
    std::bitset<Board::maxCells> isListed;
    std::vector<Tile> tiles;
    for (Cell from = 0; from < before.cellCount(); ++from) {
        const Cell to = slide.destination(from);
        if (!before[from].isEmpty() && slide.board[to] != before[from] && !isListed[to]) {
            isListed[to] = true;
            tiles.push_back(slide.board[to]);
        }
    }
    std::ranges::sort(tiles, [](Tile one, Tile other) { return other < one; });
    return tiles;
}

Turn dealTurn(const Board& board, Direction direction, const Rules& rules, Seed seed, int number)
{
    const Slide slid = slide(board, direction, rules);
    return {{direction, dealSpawns(slid.board, rules, seed, number)}, board, slid, slid.points};
}

Game::Game(const GameSetup& setup)
    : m_setup(setup),
      m_now{setup.start, setup.rules.scoring == Scoring::Tiles ? setup.start.tileSum() : 0},
      m_isAssisted(setup.origin == Origin::SetUp || setup.origin == Origin::Retry),
      m_isPlayersOwn(!m_isAssisted),
      m_isSetUp(
          setup.origin == Origin::SetUp ||
          (setup.origin == Origin::Retry && setup.start != dealStart(setup.variant(), setup.seed))),
      m_startedWon(hasWon())
{
    m_checkpoints.push_back(m_now);
    notePeak();
    if (hasWon())
        m_winChoice = WinChoice::KeepGoing;
}

Game::State Game::stateAfter(int moveCount) const
{
    const auto count = static_cast<std::size_t>(moveCount);
    State state = m_checkpoints[count / checkpointInterval];
    for (std::size_t index = count - count % checkpointInterval; index < count; ++index)
        advance(state, m_moves[index]);
    return state;
}

Turn Game::turn(int number) const
{
    State state = stateAfter(number - 1);
    return advance(state, m_moves[static_cast<std::size_t>(number - 1)]);
}

Status Game::status() const
{
    if (m_winChoice == WinChoice::End)
        return Status::Ended;
    if (m_winChoice == WinChoice::Open && hasWon())
        return Status::Won;
    return canMove(board()) ? Status::Playing : Status::Stuck;
}

bool Game::isOver() const
{
    const Status now = status();
    return now == Status::Ended || now == Status::Stuck;
}

bool Game::isFinished() const
{
    return isOver() || m_scoreAtEnding == highestScore();
}

bool Game::isNewMove(Direction direction) const
{
    return (!canRedo() || m_moves[m_cursor].direction != direction) &&
           status() == Status::Playing && slide(board(), direction, m_setup.rules).moved;
}

std::optional<Turn> Game::play(Direction direction)
{
    if (canRedo() && m_moves[m_cursor].direction == direction)
        return redo();
    const Board slid = slide(board(), direction, m_setup.rules).board;
    return replay({direction, dealSpawns(slid, m_setup.rules, m_setup.seed, moveCount() + 1)});
}

std::optional<Turn> Game::replay(const Move& move)
{
    if (status() != Status::Playing)
        return std::nullopt;
    State next = m_now;
    const Turn turn = advance(next, move);
    if (!turn.slide.moved || !areLegal(move.spawns, turn.slide.board, m_setup.rules))
        return std::nullopt;

    if (canRedo() && m_moves[m_cursor] != move) {
        m_isAssisted = true;
        m_inherited = std::min(m_inherited, m_cursor);
        m_moves.resize(m_cursor);
        m_checkpoints.resize(m_cursor / checkpointInterval + 1);
    }
    if (!canRedo()) {
        m_moves.push_back(move);
        ++m_movesMade;
        m_furthestMove = std::max(m_furthestMove, static_cast<int>(m_moves.size()));
        if (m_moves.size() % checkpointInterval == 0)
            m_checkpoints.push_back(next);
    }
    ++m_cursor;
    m_now = next;
    notePeak();
    return turn;
}

std::optional<Turn> Game::undo()
{
    if (!canUndo())
        return std::nullopt;
    if (isOver())
        m_scoreAtEnding = highestScore();
    --m_cursor;
    m_now = stateAfter(moveCount());
    if (m_winChoice == WinChoice::End)
        m_winChoice = WinChoice::Open;
    State undone = m_now;
    return advance(undone, m_moves[m_cursor]);
}

std::optional<Turn> Game::redo()
{
    return canRedo() ? replay(m_moves[m_cursor]) : std::nullopt;
}

bool Game::assist()
{
    if (isOver())
        return false;
    m_isAssisted = true;
    notePeak();
    return true;
}

bool Game::handOverToCoach()
{
    if (!assist())
        return false;
    m_isPlayersOwn = false;
    return true;
}

bool Game::inheritMoves()
{
    if (m_setup.origin != Origin::Retry)
        return false;
    m_inherited = m_cursor;
    m_startedWon = hasWon();
    return true;
}

bool Game::keepGoing()
{
    return answerWin(WinChoice::KeepGoing);
}

bool Game::endAtWin()
{
    return answerWin(WinChoice::End);
}

Turn Game::advance(State& state, const Move& move) const
{
    Turn turn{move, state.board, slide(state.board, move.direction, m_setup.rules)};
    state.board = turn.after();
    turn.gained = m_setup.rules.scoring == Scoring::Tiles ? state.board.tileSum() - state.score
                                                          : turn.slide.points;
    state.score += turn.gained;
    return turn;
}

bool Game::answerWin(WinChoice choice)
{
    if (status() != Status::Won)
        return false;
    m_winChoice = choice;
    return true;
}

void Game::notePeak()
{
    const Peak now{score(), board().highestTile()};
    (m_isAssisted ? m_assistedPeak : m_unassistedPeak).raiseTo(now);
    if (m_isPlayersOwn)
        m_playerPeak.raiseTo(now);
}

} // namespace twenty48
