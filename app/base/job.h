#pragma once

#include "app/base/command_error.h"
#include "app/base/progress.h"

#include <QDebug>
#include <QObject>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

namespace twenty48 {

/// The one way to work off the UI thread. It runs one piece of work at a time, always on the same
/// thread, and delivers the results on the UI thread. Destroying it cancels the work and waits.
class Job : public QObject {
    Q_OBJECT

public:
    /// What the work sees of its job.
    class Run {
    public:
        explicit Run(Job& job) : m_job(job) {}

        const std::atomic<bool>* stopFlag() const { return &m_isStopped; }
        /// Feeds progressed(), and tells the work when to stop.
        Progress progress();
        /// Has the UI thread call `action`, unless the work is cancelled by then.
        void deliver(std::function<void()> action);

    private:
        friend Job;

        Job& m_job;
        std::atomic<bool> m_isStopped = false;
        // Guarded by the job's mutex.
        std::deque<std::function<void()>> m_deliveries;
    };

    Job() = default;
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    using OnFailure = std::function<void(const CommandError&)>;

    /// Cancels any earlier work. `work` takes a Run&, and `done` takes what it returns. If it
    /// throws CommandError, `onFailure` is called instead.
    template <typename Work, typename Done>
    void start(Work work, const Done& done, const OnFailure& onFailure = logFailure)
    {
        launch(
            [work = std::move(work), done, onFailure](Run& run) mutable -> std::function<void()> {
                try {
                    if constexpr (std::is_void_v<decltype(work(run))>) {
                        work(run);
                        return done;
                    } else {
                        auto result = std::make_shared<decltype(work(run))>(work(run));
                        return [done, result] { done(std::move(*result)); };
                    }
                } catch (const CommandError& error) {
                    return [onFailure, error] { onFailure(error); };
                }
            });
    }
    /// Until `done` or `onFailure` is called.
    bool isRunning() const { return m_run != nullptr; }
    /// Asks the work to end early. What it has by then is still delivered.
    void stop();
    /// The same, but nothing more is delivered.
    void cancel();
    /// Blocks until the work has ended and all is delivered.
    void wait();

signals:
    void progressed(double share);

private:
    /// Returns what to call at the end.
    using Task = std::function<std::function<void()>(Run&)>;

    static void logFailure(const CommandError& error) { qWarning() << error.message(); }
    void launch(Task task);
    void serve();
    Q_INVOKABLE void collect();

    std::shared_ptr<Run> m_run;
    // The standard library's and not Qt's, because ThreadSanitizer can follow these.
    std::thread m_thread;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::shared_ptr<Run> m_waitingRun;
    Task m_waitingTask;
    bool m_isClosing = false;
};

} // namespace twenty48
