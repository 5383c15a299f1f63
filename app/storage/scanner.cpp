#include "app/storage/scanner.h"

#include "app/storage/game_store.h"

#include <QScopeGuard>

namespace twenty48 {

Scanner::Scanner(GameStore& store) : m_store(store)
{
    // Long enough that the first frame, or that of a new game, has the processor to itself.
    m_delay.setInterval(std::chrono::milliseconds(400));
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Scanner::start);
    connect(&store, &GameStore::gamesChanged, this, [this] {
        m_isOutdated = true;
        startSoon();
    });
    startSoon();
}

Scanner::~Scanner()
{
    m_isCancelled = true;
}

void Scanner::start()
{
    m_delay.stop();
    m_isOutdated = m_running.valid();
    if (m_isOutdated)
        return;
    m_store.queue().save();
    ScanRequest request = m_store.scanRequest();
    request.isCancelled = &m_isCancelled;
    request.onPreview = [this](std::vector<GameSummary> games) {
        QMetaObject::invokeMethod(this, [this, newest = std::move(games)] {
            m_preview = newest;
            emit previewChanged();
        });
    };
    m_running = std::async(
        std::launch::async,
        [this](const DataFolder& folder, ScanRequest taken) {
            const auto announce =
                qScopeGuard([this] { QMetaObject::invokeMethod(this, &Scanner::collect); });
            return scanFolder(folder, std::exchange(taken, {}));
        },
        m_store.folder(), std::move(request));
}

void Scanner::collect()
{
    const auto scan = std::make_shared<const Scan>(m_running.get());
    m_store.absorb(scan);
    if (m_isOutdated)
        start();
    else
        emit finished(*scan);
}

} // namespace twenty48
