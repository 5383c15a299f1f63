#include "app/base/job.h"
#include "app/coaching/coach_service.h"
#include "app/coaching/networks.h"
#include "core/service/coach_server.h"

#include <QThread>
#include <QtCore/qapplicationstatic.h>

namespace twenty48 {

Q_APPLICATION_STATIC(QObject, closingConnections)

struct CoachService::Connection : QObject {
    /// More would run a phone hot.
    static constexpr int mostThreads = 4;

    /// Only the job's thread uses it.
    CoachServer server{{Networks::builtIn, std::chrono::steady_clock::now,
                        std::min(QThread::idealThreadCount(), mostThreads)}};
    Job job;
    bool wasAsked = false;

    /// Loading a network cannot be interrupted, and the window must not wait for it.
    static void close(std::unique_ptr<Connection> connection)
    {
        if (!connection || !connection->wasAsked)
            return;
        Connection* closing = connection.release();
        closing->setParent(closingConnections);
        closing->job.setParent(closing);
        closing->job.start([](Job::Run& /*run*/) {}, [closing] { closing->deleteLater(); });
    }
};

CoachService::CoachService()
{
    rest();
}

CoachService::~CoachService()
{
    Connection::close(std::move(m_connection));
}

void CoachService::ask(CoachRequest request)
{
    auto work = [this, &server = m_connection->server,
                 request = std::move(request)](Job::Run& run) {
        const auto send = [this, &run](CoachAnswer answer) {
            run.deliver([this, answer = std::move(answer)] { announce(answer); });
        };
        return server.serve(request, send, run.stopFlag());
    };
    m_connection->wasAsked = true;
    m_connection->job.start(std::move(work), std::bind_front(&CoachService::announce, this),
                            [this](const CommandError& error) { emit failed(error.message()); });
}

void CoachService::cancel()
{
    m_connection->job.cancel();
}

void CoachService::rest()
{
    Connection::close(std::exchange(m_connection, std::make_unique<Connection>()));
    // An event filter can then tell the coach's deliveries from those of other jobs.
    m_connection->job.setParent(this);
}

bool CoachService::isBusy() const
{
    return m_connection->job.isRunning();
}

} // namespace twenty48
