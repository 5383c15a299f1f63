#include "app/coaching/review_controller.h"

#include "app/base/command_error.h"
#include "app/base/platform.h"
#include "app/coaching/networks.h"

#include <QThread>

using namespace std::chrono_literals;

namespace twenty48 {

ReviewController::ReviewController()
{
    m_collectTimer.setInterval(100ms);
    connect(&m_collectTimer, &QTimer::timeout, this, &ReviewController::collect);
}

void ReviewController::open(Journal journal)
{
    m_collectTimer.stop();
    m_run.reset();
    m_journal = std::move(journal);
    m_review = Review(m_journal.game());
    if (!m_review.isComplete())
        start();
}

void ReviewController::stop()
{
    m_collectTimer.stop();
    m_run.reset();
    emit progressed();
}

void ReviewController::resume()
{
    start();
    emit progressed();
}

void ReviewController::start()
{
    // More would run a phone hot, for a wait that is short anyway. In a browser each thread also
    // needs a worker to stand by, as cmake/Web.cmake counts.
    constexpr int mostThreads = isWeb ? 2 : 4;
    m_run.emplace(
        m_journal.game(), m_review,
        [variant = m_journal.game().setup().variant()](const std::atomic<bool>* isCancelled) {
            return Networks::builtIn(variant, isCancelled);
        },
        std::min(QThread::idealThreadCount(), mostThreads));
    m_collectTimer.start();
}

void ReviewController::collect()
{
    try {
        if (m_run)
            m_run->collect(m_review);
    } catch (const CommandError& error) {
        stop();
        emit failed(error.message());
        return;
    }
    if (m_review.isComplete())
        stop();
    else
        emit progressed();
}

} // namespace twenty48
