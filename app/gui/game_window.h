#pragma once

#include "app/models/game_model.h"
#include "app/models/settings_model.h"
#include "app/session/profile.h"
#include "app/session/session.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace twenty48 {

/// Opens Main.qml on a session. Throws CommandError if it cannot.
class GameWindow {
    Q_DECLARE_TR_FUNCTIONS(GameWindow)

public:
    GameWindow(Profile& profile, Session& session);

    QQuickWindow& window() const;

private:
    GameModel m_game;
    SettingsModel m_settings;
    // Last, so that the view is gone before the models that it reads.
    QQmlApplicationEngine m_engine;
};

} // namespace twenty48
