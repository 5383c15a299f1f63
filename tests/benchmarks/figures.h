#pragma once

#include <QElapsedTimer>
#include <QFile>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <sys/resource.h>
#include <vector>

namespace twenty48::test {

inline bool hasMissedALimit = false;

/// A figure that is not a number, such as 0 out of 0, is a miss even without a limit.
inline void report(const char* what, double value, const char* unit, double limit = 0)
{
    const bool isMissed = !std::isfinite(value) || (limit > 0 && value > limit);
    std::printf("%-52s %9.2f %-3s", what, value, unit);
    if (limit > 0)
        std::printf("  limit %g", limit);
    std::printf("%s\n", isMissed ? "  MISSED" : "");
    std::fflush(stdout);
    hasMissedALimit = hasMissedALimit || isMissed;
}

inline double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

inline double millisecondsOf(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// A figure of this process's memory that Linux keeps, such as VmRSS.
inline double megabytesOf(const char* figure)
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString(status.readAll()) : QString();
    bool isNumber = false;
    const double kilobytes =
        text.section(figure + QString(":"), 1).section("kB", 0, 0).toDouble(&isNumber);
    if (!isNumber)
        qFatal("/proc/self/status does not give %s.", figure);
    return kilobytes / 1024;
}

/// The most memory that any finished child process had.
inline double peakMegabytesOfChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace twenty48::test
