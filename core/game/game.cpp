#include "core/game/game.h"

namespace twenty48 {

GameSetup GameSetup::dealt(const Variant& variant, Seed seed)
{
    return {.rules = variant.rules, .seed = seed, .start = dealStart(variant, seed)};
}

Game::Game(const GameSetup& setup) : m_setup(setup), m_board(setup.start)
{
    if (setup.rules.scoring == Scoring::Tiles)
        m_score = m_board.tileSum();
    if (hasWon())
        m_winChoice = WinChoice::KeepGoing;
}

Status Game::status() const
{
    if (m_winChoice == WinChoice::End)
        return Status::Ended;
    if (m_winChoice == WinChoice::Open && hasWon())
        return Status::Won;
    return canMove(m_board) ? Status::Playing : Status::Stuck;
}

bool Game::isOver() const
{
    const Status now = status();
    return now == Status::Ended || now == Status::Stuck;
}

std::optional<Turn> Game::play(Direction direction)
{
    const Slide slid = slide(m_board, direction, m_setup.rules);
    if (!slid.moved || status() != Status::Playing)
        return std::nullopt;

    const Spawns spawns = dealSpawns(slid.board, m_setup.rules, m_setup.seed, ++m_moveCount);
    Turn turn{.move = {direction, spawns}, .before = m_board, .slide = slid};
    m_board = slid.board;
    spawns.placeOn(m_board);
    turn.gained =
        m_setup.rules.scoring == Scoring::Tiles ? m_board.tileSum() - m_score : slid.points;
    m_score += turn.gained;
    return turn;
}

void Game::keepGoing()
{
    if (status() == Status::Won)
        m_winChoice = WinChoice::KeepGoing;
}

void Game::endAtWin()
{
    if (status() == Status::Won)
        m_winChoice = WinChoice::End;
}

} // namespace twenty48
