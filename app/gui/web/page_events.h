#pragma once

#include "app/gui/services.h"

namespace twenty48 {

/// Keeps the page and the game informed of each other: whether it is in view, its language, what
/// is being downloaded, and whether the browser stores the saves and will keep them.
class PageEvents : public QObject {
    Q_OBJECT

public:
    explicit PageEvents(Services& services);

private:
    void followDownloads();
    void watchForEviction();
    void describeStorageFailure();

    Services& m_services;
    /// The name of the browser's error, or empty.
    QString m_storageError;
    bool m_hasPlayedRealGame = false;
};

} // namespace twenty48
