#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace twenty48 {

/// Measures the time that a player spends on each move, without the time that they are away.
class PlayClock {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Nobody thinks about one move for longer: the rest was a break.
    static constexpr std::chrono::milliseconds longestLap = std::chrono::seconds(30);
    /// For a player who watches the clock, it never stands still.
    static constexpr std::chrono::milliseconds longestWatchedLap = std::chrono::hours(1000);

    static Time now() { return std::chrono::steady_clock::now(); }

    bool isRunning() const { return m_isRunning; }

    void setWatched(bool isWatched, Time time = now())
    {
        setRunning(m_isRunning, time);
        m_isWatched = isWatched;
    }

    void setRunning(bool isRunning, Time time = now())
    {
        m_banked = elapsed(time);
        m_since = time;
        m_isRunning = isRunning;
    }

    std::uint32_t lapMs(Time time = now()) const
    {
        return static_cast<std::uint32_t>(elapsed(time).count());
    }

    void startLap(Time time = now())
    {
        m_banked = {};
        m_since = time;
    }

private:
    std::chrono::milliseconds elapsed(Time time) const
    {
        const auto running = std::chrono::round<std::chrono::milliseconds>(time - m_since);
        return std::min(m_isWatched ? longestWatchedLap : longestLap,
                        m_isRunning ? m_banked + running : m_banked);
    }

    Time m_since = now();
    std::chrono::milliseconds m_banked{};
    bool m_isRunning = true;
    bool m_isWatched = false;
};

} // namespace twenty48
