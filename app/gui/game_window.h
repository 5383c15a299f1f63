#pragma once

#include "app/gui/handover.h"
#include "app/gui/qml_window.h"
#include "app/models/coach_model.h"
#include "app/models/daily_model.h"
#include "app/models/exchange.h"
#include "app/models/game_model.h"
#include "app/models/history_model.h"
#include "app/models/narrator.h"
#include "app/models/notices.h"
#include "app/models/practice_model.h"
#include "app/models/review_model.h"
#include "app/models/settings_model.h"
#include "app/models/statistics_model.h"
#include "app/session/profile.h"
#include "app/session/session.h"

namespace twenty48 {

/// Main.qml and its models, on a session.
class GameWindow {
public:
    GameWindow(Profile& profile, Session& session);
    ~GameWindow();

    QQuickWindow& window() const { return m_view.window(); }
    Notices& notices() { return m_notices; }
    /// Comes forward, and shows what a second launch has brought.
    void receive(const Handover& handover);

private:
    QVariantMap properties();
    void rememberSize();

    Settings& m_storedSettings;
    QTimer m_resizeTimer;
    // Before the narrator, so that a move which stops autoplay is the last thing said.
    Coaching m_coaching;
    GameModel m_game;
    CoachModel m_coach;
    Narrator m_narrator;
    SettingsModel m_settings;
    Notices m_notices;
    Scanner m_scanner;
    Exchange m_exchange;
    HistoryModel m_history;
    StatisticsModel m_statistics;
    ReviewModel m_review;
    PracticeModel m_practice;
    DailyModel m_daily;
    // Last, so that it is gone before the models that it reads.
    QmlWindow m_view;
};

} // namespace twenty48
