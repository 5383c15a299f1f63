#include "app/base/job.h"

#include <chrono>

namespace twenty48 {

Progress Job::Run::progress()
{
    using Clock = std::chrono::steady_clock;
    return [this, due = Clock::now()](double share) mutable {
        if (const auto now = Clock::now(); now >= due) {
            due = now + std::chrono::milliseconds(50);
            deliver([&job = m_job, share] { emit job.progressed(share); });
        }
        return !m_isStopped;
    };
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

void Job::launch(Task task)
{
    stop();
    m_run = std::make_shared<Run>(*this);
    {
        const std::scoped_lock lock(m_mutex);
        m_waitingRun = m_run;
        m_waitingTask = std::move(task);
    }
    m_changed.notify_all();
    if (!m_thread.joinable())
        m_thread = std::thread(&Job::serve, this);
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

        run->deliver([this, ending = std::exchange(task, {})(*run)] {
            m_run.reset();
            ending();
        });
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
