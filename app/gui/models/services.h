#pragma once

#include "app/coaching/tutor.h"
#include "app/gui/models/coach_model.h"
#include "app/gui/models/game_model.h"
#include "app/gui/models/import_export.h"
#include "app/gui/models/narrator.h"
#include "app/gui/models/notices.h"
#include "app/gui/models/progress_model.h"
#include "app/session/profile.h"

#include <QtQml/qqml.h>

namespace twenty48 {

/// What the pages of one window share. Each page gets it as its `services` property.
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

public:
    explicit Services(Session& session);

    /// Lets the engine make page models. It must not outlive the services.
    void attachTo(QQmlEngine& engine);
    static Services& of(const QQmlEngine& engine);

    Session& session() { return m_session; }
    Settings& settings() { return m_settings; }
    Library& library() { return m_session.library(); }
    Tutor& tutor() { return m_tutor; }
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

    Session& m_session;
    Settings& m_settings;
    Tutor m_tutor;
    // Before the narrator, so that a move which stops autoplay is the last thing said.
    Assistant m_assistant;
    GameModel m_game;
    ProgressModel m_progress;
    CoachModel m_coach;
    Narrator m_narrator;
    Notices m_notices;
    ImportExport m_importExport;
    QString m_webAddress;
};

/// Makes Settings known to QML, on which it does not depend.
struct QmlSettings {
    Q_GADGET
    QML_FOREIGN(twenty48::Settings)
    QML_NAMED_ELEMENT(Settings)
    QML_UNCREATABLE("The application provides it.")
};

} // namespace twenty48

/// Declares the model of one page. QML names it by its class, and it is constructed from the
/// window's Services when first used. It then lasts as long as the window.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define TWENTY48_PAGE_MODEL(Class)                                                                 \
    QML_ELEMENT                                                                                    \
    QML_SINGLETON                                                                                  \
public:                                                                                            \
    static auto* create(QQmlEngine* engine, QJSEngine*)                                            \
    {                                                                                              \
        return new Class(Services::of(*engine));                                                   \
    }                                                                                              \
                                                                                                   \
private:
// NOLINTEND(bugprone-macro-parentheses)
