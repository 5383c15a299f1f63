#pragma once

#include "app/base/steps.h"

#include <QElapsedTimer>
#include <QString>

#include <atomic>

namespace twenty48 {

/// For a command that may run for minutes: shows progress on standard error, and turns Ctrl+C
/// into a request to stop. A second Ctrl+C ends the program.
class LongRun {
public:
    LongRun();
    ~LongRun();
    LongRun(const LongRun&) = delete;
    LongRun& operator=(const LongRun&) = delete;

    static inline std::atomic<bool> isInterrupted = false;

    /// Often on a terminal, where a report replaces the last; seldom in a log.
    bool isReportDue() const;
    /// Adds the time left, going by the share of this run's work that is done.
    void report(const QString& text, double shareDone);
    /// For work that knows only its share: reports `text`, with the percentage for %1.
    Progress progress(const QString& text);
    /// Makes way for other output.
    void clearReport();

private:
    QElapsedTimer m_running;
    qint64 m_nextReportMs = 1000;
    bool m_hasOpenLine = false;
};

} // namespace twenty48
