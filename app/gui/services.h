#pragma once

#include "app/coaching/tutor.h"
#include "app/gui/files/import_export.h"
#include "app/gui/game/clock_model.h"
#include "app/gui/game/coach_model.h"
#include "app/gui/game/game_model.h"
#include "app/gui/game/progress_model.h"
#include "app/gui/practice/position_draft.h"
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
    Q_PROPERTY(twenty48::Settings* settings READ settingsForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::GameModel* game READ gameForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::ProgressModel* progress READ progressForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::CoachModel* coach READ coachForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator READ narratorForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::Notices* notices READ noticesForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::ImportExport* importExport READ importExportForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::ClockModel* clock READ clockForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::Session* session READ sessionForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::Tutor* tutor READ tutorForQml CONSTANT FINAL)
    Q_PROPERTY(twenty48::PositionDraft* positionDraft READ positionDraftForQml CONSTANT FINAL)
    Q_PROPERTY(QString webAddress READ webAddress CONSTANT FINAL)

public:
    explicit Services(Session& session);

    Session& session() { return m_session; }
    Settings& settings() { return m_settings; }
    Library& library() { return m_session.library(); }
    GameModel& game() { return m_game; }
    Narrator& narrator() { return m_narrator; }
    Notices& notices() { return m_notices; }
    ImportExport& importExport() { return m_importExport; }

    /// Where the game is being played, if that is on the web; otherwise empty.
    const QString& webAddress() const { return m_webAddress; }
    void setWebAddress(const QString& address) { m_webAddress = address; }

signals:
    void languageChanged();

private:
    Settings* settingsForQml() { return &m_settings; }
    GameModel* gameForQml() { return &m_game; }
    ProgressModel* progressForQml() { return &m_progress; }
    CoachModel* coachForQml() { return &m_coach; }
    Narrator* narratorForQml() { return &m_narrator; }
    Notices* noticesForQml() { return &m_notices; }
    ImportExport* importExportForQml() { return &m_importExport; }
    ClockModel* clockForQml() { return &m_clock; }
    Session* sessionForQml() { return &m_session; }
    Tutor* tutorForQml() { return &m_tutor; }
    PositionDraft* positionDraftForQml() { return &m_positionDraft; }

    Session& m_session;
    Settings& m_settings;
    Tutor m_tutor;
    // Before the narrator, so that a move which stops autoplay is the last thing said.
    Assistant m_assistant;
    GameModel m_game;
    ProgressModel m_progress;
    ClockModel m_clock;
    CoachModel m_coach;
    Narrator m_narrator;
    Notices m_notices;
    ImportExport m_importExport;
    PositionDraft m_positionDraft;
    QString m_webAddress;
};

// These make known to QML the classes that do not depend on it.

struct QmlSession {
    Q_GADGET
    QML_FOREIGN(twenty48::Session)
    QML_ANONYMOUS
};

struct QmlTutor {
    Q_GADGET
    QML_FOREIGN(twenty48::Tutor)
    QML_ANONYMOUS
};

struct QmlSettings {
    Q_GADGET
    QML_FOREIGN(twenty48::Settings)
    QML_NAMED_ELEMENT(Settings)
    QML_UNCREATABLE("The application provides it.")
};

} // namespace twenty48
