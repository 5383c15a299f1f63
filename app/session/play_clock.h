#pragma once

#include "core/game/timeline.h"

#include <algorithm>
#include <chrono>
#include <functional>

namespace twenty48 {

/// Measures the time that a player spends on each move, without the time that they are away.
class PlayClock {
public:
    using Time = std::chrono::steady_clock::time_point;
    using Source = std::function<Time()>;

    /// Nobody thinks about one move for longer: the rest was a break.
    static constexpr std::chrono::milliseconds longestLap = std::chrono::seconds(30);
    /// For a player who watches the clock, it never stands still.
    static constexpr std::chrono::milliseconds longestWatchedLap = std::chrono::hours(1000);

    explicit PlayClock(Source now) : m_now(std::move(now)) {}

    bool isRunning() const { return m_isRunning; }
    bool isWatched() const { return m_isWatched; }

    void setWatched(bool isWatched)
    {
        if (m_isRunning)
            restartFrom(lap());
        m_isWatched = isWatched;
    }

    void setRunning(bool isRunning)
    {
        if (isRunning != m_isRunning)
            restartFrom(lap());
        m_isRunning = isRunning;
    }

    Lap lap() const
    {
        return m_isRunning ? lapUpTo(m_isWatched ? longestWatchedLap : longestLap) : m_banked;
    }

    /// A move shows that the player was there, so its lap counts even if the clock was stopped.
    Lap lapOfMove() const { return m_isRunning ? lap() : lapUpTo(banked() + longestLap); }

    void startLap() { restartFrom({}); }

private:
    std::chrono::milliseconds banked() const { return std::chrono::milliseconds(m_banked.ms); }

    Lap lapUpTo(std::chrono::milliseconds limit) const
    {
        const auto whole =
            banked() + std::chrono::round<std::chrono::milliseconds>(m_now() - m_since);
        const auto counted = std::min(whole, std::max(limit, banked()));
        return {static_cast<std::uint32_t>(counted.count()), m_banked.isCapped || counted < whole};
    }

    void restartFrom(Lap lap)
    {
        m_banked = lap;
        m_since = m_now();
    }

    Source m_now;
    Time m_since = m_now();
    Lap m_banked;
    bool m_isRunning = true;
    bool m_isWatched = false;
};

} // namespace twenty48
