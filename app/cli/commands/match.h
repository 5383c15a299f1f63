#pragma once

#include "core/coach/self_play.h"

#include <QMap>

#include <chrono>
#include <future>

namespace twenty48 {

struct MatchPlan {
    SelfPlayPlan game;
    int games = 1;
    Seed seed = 0;
    int threads = 1;
    std::shared_ptr<const Network> network{};
};

struct MatchResult {
    int games = 0;
    double meanScore = 0;
    double standardError = 0;
    double meanMoves = 0;
    /// Those that stopped at coachMoveLimit.
    int unfinished = 0;
    /// The share of the games that made their goal.
    double succeeded = 0;
    /// By tile, the share of the games that had it or a larger one.
    QMap<int, double> reached{};
    double cpuMsPerMove = 0;
};

/// Games that the coach plays on other threads, from the moment it is made. Which games, and how
/// they end, does not depend on the number of threads.
class Match {
public:
    explicit Match(MatchPlan plan);

    bool waitUntilOver(std::chrono::milliseconds timeout) const;
    int gamesPlayed() const { return m_gamesPlayed; }
    std::int64_t movesPlayed() const { return m_movesPlayed; }
    /// Drops the games that are still going.
    MatchResult finish();

private:
    void playGames();

    MatchPlan m_plan;
    double m_cpuMsAtStart;
    std::vector<std::optional<PlayedGame>> m_games;
    std::atomic<int> m_nextGame = 0;
    std::atomic<int> m_gamesPlayed = 0;
    std::atomic<std::int64_t> m_movesPlayed = 0;
    std::atomic<bool> m_isStopping = false;
    // Last, because they use all the others until they are destroyed.
    std::vector<std::future<void>> m_players;
};

} // namespace twenty48
