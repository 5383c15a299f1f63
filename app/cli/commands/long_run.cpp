#include "app/cli/commands/long_run.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/terminal.h"
#include "app/messages/wording.h"

#include <csignal>
#include <iostream>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

void onSignal(int number)
{
    LongRun::isInterrupted = true;
    std::signal(number, SIG_DFL);
}

} // namespace

LongRun::LongRun()
{
    m_running.start();
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, onSignal);
}

LongRun::~LongRun()
{
    clearReport();
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, SIG_DFL);
}

bool LongRun::isReportDue() const
{
    return m_running.elapsed() >= m_nextReportMs;
}

void LongRun::report(const QString& text, double shareDone)
{
    const qint64 elapsed = m_running.elapsed();
    QString line = text;
    if (shareDone > 0) {
        const auto left = static_cast<qint64>(static_cast<double>(elapsed) * (1 / shareDone - 1));
        line += u"  "_s + Commands::tr("%1 left").arg(Wording::duration(left));
    }
    clearReport();
    m_hasOpenLine = Terminal::canDrawProgress();
    m_nextReportMs = elapsed + (m_hasOpenLine ? 1000 : 30'000);
    std::cerr << line.toStdString() + (m_hasOpenLine ? "" : "\n");
}

Progress LongRun::progress(const QString& text)
{
    return [this, text](double share) {
        if (isReportDue())
            report(text.arg(static_cast<int>(100 * share)), share);
        return !isInterrupted;
    };
}

void LongRun::clearReport()
{
    if (std::exchange(m_hasOpenLine, false))
        std::cerr << "\r\x1b[K";
}

} // namespace twenty48
