#include "app/cli/commands/match.h"

#include <cmath>
#include <ctime>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace twenty48 {
namespace {

/// Of all threads together.
double cpuMs()
{
#ifdef Q_OS_WIN
    // There, std::clock() tells the time on the wall.
    std::array<FILETIME, 4> times{};
    GetProcessTimes(GetCurrentProcess(), &times[0], &times[1], &times[2], &times[3]);
    return (times[3].dwHighDateTime * 0x1p32 + times[3].dwLowDateTime) / 10'000;
#else
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

MatchResult sumUp(const std::vector<PlayedGame>& games)
{
    MatchResult result{.games = static_cast<int>(games.size())};
    if (games.empty())
        return result;
    for (const PlayedGame& game : games) {
        result.meanScore += static_cast<double>(game.score);
        result.meanMoves += game.moves;
        result.succeeded += game.hasMadeGoal;
        result.unfinished += game.moves == coachMoveLimit;
        for (int exponent = 1; exponent <= game.board.highestTile().exponent(); ++exponent)
            ++result.reached[Tile::fromExponent(exponent).value()];
    }
    result.meanScore /= result.games;
    result.succeeded /= result.games;
    result.meanMoves /= result.games;
    for (double& share : result.reached)
        share /= result.games;

    double squares = 0;
    for (const PlayedGame& game : games)
        squares += std::pow(static_cast<double>(game.score) - result.meanScore, 2);
    result.standardError = std::sqrt(squares / std::max(1, result.games - 1) / result.games);
    return result;
}

} // namespace

Match::Match(MatchPlan plan)
    : m_plan(std::move(plan)), m_cpuMsAtStart(cpuMs()), m_games(m_plan.games)
{
    for (int thread = 0; thread < std::min(m_plan.threads, m_plan.games); ++thread)
        m_players.push_back(std::async(std::launch::async, &Match::playGames, this));
}

bool Match::waitUntilOver(std::chrono::milliseconds timeout) const
{
    return std::ranges::all_of(m_players, [timeout](const std::future<void>& player) {
        return player.wait_for(timeout) == std::future_status::ready;
    });
}

MatchResult Match::finish()
{
    m_isStopping = true;
    for (std::future<void>& player : m_players)
        player.get();
    std::vector<PlayedGame> played;
    for (const std::optional<PlayedGame>& game : m_games) {
        if (game)
            played.push_back(*game);
    }
    MatchResult result = sumUp(played);
    result.cpuMsPerMove =
        (cpuMs() - m_cpuMsAtStart) / static_cast<double>(std::max<std::int64_t>(1, m_movesPlayed));
    return result;
}

void Match::playGames()
{
    // Moves are counted in lots, so that the threads seldom touch the same memory.
    constexpr int lot = 64;
    Coach coach(m_plan.game.variant, m_plan.network);
    for (int index = m_nextGame++; index < m_plan.games && !m_isStopping; index = m_nextGame++) {
        int counted = 0;
        const PlayedGame game =
            selfPlay(coach, m_plan.game, Random(m_plan.seed, index).next(),
                     [this, &counted](const PlayedGame& sofar) {
                         if (sofar.moves == counted + lot)
                             m_movesPlayed += sofar.moves - std::exchange(counted, sofar.moves);
                         return !m_isStopping;
                     });
        m_movesPlayed += game.moves - counted;
        if (!m_isStopping) {
            m_games[index] = game;
            ++m_gamesPlayed;
        }
    }
}

} // namespace twenty48
