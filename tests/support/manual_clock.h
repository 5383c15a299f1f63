#pragma once

#include "app/session/play_clock.h"

namespace twenty48::test {

/// For a session whose time passes only when the test says so.
class ManualClock {
public:
    void skip(std::chrono::milliseconds time) { m_now += time; }
    PlayClock::Source source() const
    {
        return [this] { return m_now; };
    }

private:
    PlayClock::Time m_now;
};

} // namespace twenty48::test
