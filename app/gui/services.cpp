#include "app/gui/services.h"

namespace twenty48 {

Services::Services(Session& session)
    : m_session(session),
      m_settings(session.library().profile().settings()),
      m_tutor(session.library()),
      m_assistant(session, m_settings),
      m_game(session),
      m_progress(session, m_game),
      m_clock(session, m_settings, m_game),
      m_coach(m_assistant),
      m_narrator(session, m_assistant),
      m_notices(session.library()),
      m_importExport(session, m_notices)
{
    library().keepScanning();
    connect(&library().profile().translator(), &Translator::languageChanged, this, [this] {
        emit languageChanged();
        emit m_game.changed();
        emit m_importExport.transfer()->changed();
        m_coach.retranslate();
        m_notices.expireConfirmation();
        emit m_narrator.withdrawn();
    });
    connect(m_importExport.transfer(), &Transfer::finished, &m_narrator, &Narrator::said);
    connect(&m_tutor, &Tutor::failed, &m_notices, &Notices::warn);
    for (const auto signal : {&Assistant::autoplayingChanged, &Assistant::speedChanged})
        connect(&m_assistant, signal, this,
                [this] { m_game.setFastAutoplay(m_assistant.isFastAutoplay()); });
}

} // namespace twenty48
