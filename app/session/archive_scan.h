#pragma once

#include "core/game/archive.h"

#include <QFutureWatcher>

namespace twenty48 {

class GameStore;

/// Reads the archive on another thread, which launch never waits for.
class ArchiveScan : public QObject {
    Q_OBJECT

public:
    explicit ArchiveScan(GameStore& store);

    void start();

signals:
    void finished(const twenty48::Archive& archive);

private:
    GameStore& m_store;
    QFutureWatcher<Archive> m_watcher;
    bool m_isRunning = false;
    bool m_isOutdated = false;
};

} // namespace twenty48
