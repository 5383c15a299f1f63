#pragma once

#include "app/coaching/coached_game.h"
#include "app/coaching/hints_and_autoplay.h"
#include "app/gui/analysis/position_draft.h"
#include "app/gui/board/hint_model.h"
#include "app/gui/files/import_export.h"
#include "app/gui/game/clock_model.h"
#include "app/gui/game/game_model.h"
#include "app/gui/game/progress_model.h"
#include "app/gui/shell/browser_notices.h"
#include "app/gui/shell/narrator.h"
#include "app/gui/shell/notices.h"
#include "app/session/profile.h"

#include <QtQml/qqml.h>

namespace twenty48 {

/// What the pages of one window share. A page gets it as its `services` property, and hands
/// its model the parts that it needs.
class Services : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(twenty48::Session* session READ session CONSTANT FINAL)
    Q_PROPERTY(twenty48::Library* library READ library CONSTANT FINAL)
    Q_PROPERTY(twenty48::Settings* settings READ settings CONSTANT FINAL)
    Q_PROPERTY(twenty48::HintsAndAutoplay* coach READ coach CONSTANT FINAL)
    Q_PROPERTY(twenty48::CoachedGame* coachedGame READ coachedGame CONSTANT FINAL)
    Q_PROPERTY(twenty48::HintModel* hint READ hint CONSTANT FINAL)
    Q_PROPERTY(twenty48::GameModel* game READ game CONSTANT FINAL)
    Q_PROPERTY(twenty48::ProgressModel* progress READ progress CONSTANT FINAL)
    Q_PROPERTY(twenty48::ClockModel* clock READ clock CONSTANT FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator READ narrator CONSTANT FINAL)
    Q_PROPERTY(twenty48::Notices* notices READ notices CONSTANT FINAL)
    Q_PROPERTY(twenty48::BrowserNotices* browserNotices READ browserNotices CONSTANT FINAL)
    Q_PROPERTY(twenty48::ImportExport* importExport READ importExport CONSTANT FINAL)
    Q_PROPERTY(twenty48::PositionDraft* positionDraft READ positionDraft CONSTANT FINAL)
    Q_PROPERTY(QString webAddress MEMBER m_webAddress CONSTANT FINAL)

public:
    explicit Services(Session& session) : m_session(session)
    {
        library()->keepScanning();
        m_hint.follow(m_coach.hints());
        connect(m_importExport.transfer(), &Transfer::finished, &m_narrator, &Narrator::said);
    }

    Session* session() { return &m_session; }
    Library* library() { return &m_session.library(); }
    Settings* settings() { return &library()->profile().settings(); }
    HintsAndAutoplay* coach() { return &m_coach; }
    CoachedGame* coachedGame() { return &m_coachedGame; }
    HintModel* hint() { return &m_hint; }
    GameModel* game() { return &m_game; }
    ProgressModel* progress() { return &m_progress; }
    ClockModel* clock() { return &m_clock; }
    Narrator* narrator() { return &m_narrator; }
    Notices* notices() { return &m_notices; }
    BrowserNotices* browserNotices() { return &m_browserNotices; }
    ImportExport* importExport() { return &m_importExport; }
    PositionDraft* positionDraft() { return &m_positionDraft; }

    /// Where the game is being played, if that is on the web.
    void setWebAddress(const QString& address) { m_webAddress = address; }

private:
    Session& m_session;
    // Before the narrator, so that a move which stops autoplay is the last thing said.
    HintsAndAutoplay m_coach{m_session, *settings()};
    CoachedGame m_coachedGame{m_session, *settings()};
    HintModel m_hint;
    GameModel m_game{m_session};
    ProgressModel m_progress{m_session, m_game};
    ClockModel m_clock{m_session, *settings(), m_game};
    Narrator m_narrator{m_session, m_coach, m_coachedGame};
    Notices m_notices{*library()};
    BrowserNotices m_browserNotices;
    ImportExport m_importExport{m_session, m_notices};
    PositionDraft m_positionDraft;
    QString m_webAddress;
};

// These make known to QML the classes that do not depend on it.

struct QmlSession {
    Q_GADGET
    QML_FOREIGN(twenty48::Session)
    QML_NAMED_ELEMENT(Session)
    QML_UNCREATABLE("The application provides it.")
};

struct QmlLibrary {
    Q_GADGET
    QML_FOREIGN(twenty48::Library)
    QML_ANONYMOUS
};

struct QmlHintsAndAutoplay {
    Q_GADGET
    QML_FOREIGN(twenty48::HintsAndAutoplay)
    QML_NAMED_ELEMENT(HintsAndAutoplay)
    QML_UNCREATABLE("The application provides it.")
};

struct QmlCoachedGame {
    Q_GADGET
    QML_FOREIGN(twenty48::CoachedGame)
    QML_NAMED_ELEMENT(CoachedGame)
    QML_UNCREATABLE("The application provides it.")
};

struct QmlSettings {
    Q_GADGET
    QML_FOREIGN(twenty48::Settings)
    QML_NAMED_ELEMENT(Settings)
    QML_UNCREATABLE("The application provides it.")
};

} // namespace twenty48
