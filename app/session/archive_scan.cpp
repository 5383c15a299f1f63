#include "app/session/archive_scan.h"

#include "app/session/game_store.h"

#include <QPromise>
#include <QThreadPool>

namespace twenty48 {

ArchiveScan::ArchiveScan(GameStore& store) : m_store(store)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isRunning = false;
        if (m_isOutdated) {
            start();
            return;
        }
        Archive archive = m_watcher.future().takeResult();
        m_store.reconcile(archive);
        emit finished(archive);
    });
}

void ArchiveScan::start()
{
    m_isOutdated = std::exchange(m_isRunning, true);
    if (m_isOutdated)
        return;
    const auto promise = std::make_shared<QPromise<Archive>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    QThreadPool::globalInstance()->start(
        [promise, folder = m_store.folder(), mayWrite = m_store.mayWrite()] {
            promise->addResult(folder.scan(mayWrite));
            promise->finish();
        });
}

} // namespace twenty48
