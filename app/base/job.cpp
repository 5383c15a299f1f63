#include "app/base/job.h"

#include "app/base/platform.h"

#include <QDeadlineTimer>
#include <QTimer>

using namespace std::chrono_literals;

namespace twenty48 {

void Job::Run::report(double share)
{
    if (const auto now = std::chrono::steady_clock::now(); now >= m_reportDue) {
        m_reportDue = now + 50ms;
        deliver([&job = m_job, share] { emit job.progressed(share); });
    }
}

void Job::Run::deliver(std::function<void()> action)
{
    {
        const std::scoped_lock lock(m_job.m_mutex);
        m_deliveries.push_back(std::move(action));
    }
    m_job.m_changed.notify_all();
    QMetaObject::invokeMethod(&m_job, "collect", Qt::QueuedConnection);
}

Job::~Job()
{
    cancel();
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
    }
    m_changed.notify_all();
    if (m_thread.joinable())
        m_thread.join();
}

void Job::stop()
{
    if (m_run)
        m_run->m_isStopped = true;
}

void Job::cancel()
{
    stop();
    m_run.reset();
    const std::scoped_lock lock(m_mutex);
    m_waitingRun.reset();
    m_waitingTask = {};
}

void Job::wait()
{
    while (m_run) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return !m_run->m_deliveries.empty(); });
        lock.unlock();
        collect();
    }
}

void Job::launch(Task task, const OnFailure& onFailure)
{
    stop();
    m_run = std::make_shared<Run>(*this);
    {
        const std::scoped_lock lock(m_mutex);
        m_waitingRun = m_run;
        m_waitingTask = [task = std::move(task), onFailure](Run& run) -> Ending {
            try {
                return task(run);
            } catch (const CommandError& error) {
                return [onFailure, error] { onFailure(error); };
            }
        };
    }
    m_changed.notify_all();
    if constexpr (isWeb)
        QTimer::singleShot(1ms, Qt::PreciseTimer, this, &Job::serveUntilNextFrame);
    else if (!m_thread.joinable())
        m_thread = std::thread(&Job::serve, this);
}

bool Job::advance(Task& task, Run& run)
{
    Ending ending = task(run);
    if (!ending)
        return true;
    task = {};
    run.deliver([this, ending = std::move(ending)] {
        m_run.reset();
        ending();
    });
    return false;
}

void Job::serve()
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_waitingRun || m_isClosing; });
        if (m_isClosing)
            return;
        const std::shared_ptr<Run> run = std::exchange(m_waitingRun, nullptr);
        Task task = std::exchange(m_waitingTask, {});
        lock.unlock();
        while (advance(task, *run)) {
        }
    }
}

void Job::serveUntilNextFrame()
{
    const QDeadlineTimer frame(10ms);
    while (m_waitingTask && advance(m_waitingTask, *m_waitingRun)) {
        if (frame.hasExpired()) {
            QTimer::singleShot(1ms, Qt::PreciseTimer, this, &Job::serveUntilNextFrame);
            return;
        }
    }
}

// One delivery a call, because each may cancel the rest or destroy the job.
void Job::collect()
{
    std::unique_lock lock(m_mutex);
    if (!m_run || m_run->m_deliveries.empty())
        return;
    const std::function<void()> action = std::move(m_run->m_deliveries.front());
    m_run->m_deliveries.pop_front();
    lock.unlock();
    action();
}

} // namespace twenty48
