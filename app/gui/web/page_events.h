#pragma once

#include "app/gui/game_window.h"

namespace twenty48 {

/// Keeps the page and the game informed of each other: whether it is in view, its language, and
/// whether the browser stores the saves.
class PageEvents : public QObject {
    Q_OBJECT

public:
    explicit PageEvents(GameWindow& window);

private:
    void describeStorageFailure();

    Library& m_library;
    /// The name of the browser's error, or empty.
    QString m_storageError;
};

} // namespace twenty48
