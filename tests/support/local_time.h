#pragma once

#include <QDateTime>

namespace twenty48::test {

/// Moves the process to another time zone for as long as it lives. The clock itself runs on.
class LocalTime {
public:
    /// To the zone in which it is `time` now.
    explicit LocalTime(QTime time);
    ~LocalTime();
    LocalTime(const LocalTime&) = delete;
    LocalTime& operator=(const LocalTime&) = delete;

    void skip(int seconds);

private:
    QByteArray m_zoneBefore = qgetenv("TZ");
    int m_secondsAheadOfUtc = 0;
};

} // namespace twenty48::test
