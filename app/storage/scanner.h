#pragma once

#include "app/storage/scan.h"

#include <QTimer>

#include <future>

namespace twenty48 {

class GameStore;

/// Scans the data folder on another thread: on request, soon after it is made, and soon after the
/// store's games have changed. The results go to the store.
class Scanner : public QObject {
    Q_OBJECT

public:
    explicit Scanner(GameStore& store);
    ~Scanner() override;

    /// finished() follows, for a scan that began no earlier than this call.
    void start();
    void startSoon() { m_delay.start(); }

    /// Until the first scan has ended, a guess at the newest games.
    const std::vector<GameSummary>& preview() const { return m_preview; }

signals:
    void previewChanged();
    void finished(const twenty48::Scan& scan);

private:
    void collect();

    GameStore& m_store;
    QTimer m_delay;
    std::vector<GameSummary> m_preview;
    bool m_isOutdated = false;
    std::atomic<bool> m_isCancelled = false;
    std::future<Scan> m_running;
};

} // namespace twenty48
