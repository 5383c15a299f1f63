#pragma once

#include "app/base/command_error.h"
#include "app/base/steps.h"

#include <QDebug>
#include <QObject>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

namespace twenty48 {

/// The one way to work in the background. It runs one piece of work at a time, always on the same
/// thread, and delivers the results on the UI thread. Destroying it cancels the work and waits.
/// A browser has only the UI thread, and takes the work's steps between frames.
class Job : public QObject {
    Q_OBJECT

public:
    /// What the work sees of its job.
    class Run {
    public:
        explicit Run(Job& job) : m_job(job) {}

        const std::atomic<bool>* stopFlag() const { return &m_isStopped; }
        /// Has the UI thread call `action`, unless the work is cancelled by then.
        void deliver(std::function<void()> action);

    private:
        friend Job;

        void report(double share);

        Job& m_job;
        std::atomic<bool> m_isStopped = false;
        std::chrono::steady_clock::time_point m_reportDue;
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
            [work = std::move(work), done](Run& run) mutable -> Ending {
                if constexpr (std::is_void_v<decltype(work(run))>) {
                    work(run);
                    return done;
                } else {
                    return endingWith(done, work(run));
                }
            },
            onFailure);
    }
    /// The same for work in steps, which also feeds progressed(). `begin` takes a Run& and returns
    /// a pointer to the Steps.
    template <typename Begin, typename Done>
    void startSteps(Begin begin, const Done& done, const OnFailure& onFailure = logFailure)
    {
        using Work = std::shared_ptr<typename std::invoke_result_t<Begin, Run&>::element_type>;
        launch(
            [begin = std::move(begin), done, steps = Work()](Run& run) mutable -> Ending {
                if (!steps)
                    steps = begin(run);
                run.report(steps->share());
                auto result = run.m_isStopped ? steps->stop() : steps->step();
                return result ? endingWith(done, std::move(*result)) : Ending();
            },
            onFailure);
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
    using Ending = std::function<void()>;
    /// It is called until it returns an ending.
    using Task = std::function<Ending(Run&)>;

    template <typename Done, typename Result>
    static Ending endingWith(const Done& done, Result result)
    {
        return
            [done, kept = std::make_shared<Result>(std::move(result))] { done(std::move(*kept)); };
    }
    static void logFailure(const CommandError& error) { qWarning() << error.message(); }
    void launch(Task task, const OnFailure& onFailure);
    /// Returns false once the task has ended.
    bool advance(Task& task, Run& run);
    void serve();
    void serveUntilNextFrame();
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
