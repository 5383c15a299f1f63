#include "tests/support/local_time.h"

namespace twenty48::test {

LocalTime::LocalTime(QTime time)
{
    constexpr int day = 24 * 3600;
    const int ahead = QDateTime::currentDateTimeUtc().time().secsTo(time);
    skip((ahead + day + day / 2) % day - day / 2);
}

LocalTime::~LocalTime()
{
    if (m_zoneBefore.isEmpty())
        qunsetenv("TZ");
    else
        qputenv("TZ", m_zoneBefore);
}

void LocalTime::skip(int seconds)
{
    m_secondsAheadOfUtc += seconds;
    // TZ counts westward.
    const QString zone = (m_secondsAheadOfUtc > 0 ? "TST-" : "TST+") +
                         QTime(0, 0).addSecs(std::abs(m_secondsAheadOfUtc)).toString();
    qputenv("TZ", zone.toLatin1());
}

} // namespace twenty48::test
