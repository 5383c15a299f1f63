#include "app/gui/game_window.h"

using namespace Qt::StringLiterals;

namespace twenty48 {

GameWindow::GameWindow(Profile& profile, Session& session)
    : m_game(session),
      m_settings(profile.settings()),
      m_notices(session),
      m_exchange(session, m_notices),
      m_history(session, m_notices),
      m_statistics(session),
      m_view(u"Main"_s, {{u"game"_s, QVariant::fromValue(&m_game)},
                         {u"settings"_s, QVariant::fromValue(&m_settings)},
                         {u"notices"_s, QVariant::fromValue(&m_notices)},
                         {u"exchange"_s, QVariant::fromValue(&m_exchange)},
                         {u"history"_s, QVariant::fromValue(&m_history)},
                         {u"statistics"_s, QVariant::fromValue(&m_statistics)}})
{
    QObject::connect(&profile.translator(), &Translator::languageChanged, &m_game,
                     [this, &session] {
                         m_view.retranslate();
                         // Words the cause of a failing save afresh.
                         session.store().save();
                     });
}

} // namespace twenty48
