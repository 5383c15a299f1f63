#pragma once

#include "app/gui/qml_window.h"
#include "app/gui/services.h"

namespace twenty48 {

/// Main.qml and its models, on a session.
class GameWindow {
public:
    static std::unique_ptr<WindowType> startLoading();

    explicit GameWindow(Session& session, std::unique_ptr<WindowType> type = startLoading());
    ~GameWindow();

    QQuickWindow& window() const { return m_view.window(); }
    Services& services() { return m_services; }
    /// Does what a launch leaves to the window: it restores a backup, or asks whose a game is.
    void finish(const Launch& launch);
    /// Comes forward, and shows what a second launch has brought. All may be empty.
    void receive(const QString& name, const QByteArray& file, const QString& warning);

private:
    void rememberSize();

    Services m_services;
    QTimer m_resizeTimer;
    QTimer m_trimTimer;
    // Last, so that it is gone before the models that it reads.
    QmlWindow m_view;
};

} // namespace twenty48
