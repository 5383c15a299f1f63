#include "app/gui/game_window.h"

#include "app/gui/platform.h"

#include <QQuickWindow>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace twenty48 {

GameWindow::GameWindow(Profile& profile, Session& session)
    : m_storedSettings(profile.settings()),
      m_coaching(session, profile.settings()),
      m_game(session),
      m_coach(m_coaching),
      m_narrator(session, m_coaching),
      m_settings(profile.settings()),
      m_notices(session),
      m_scanner(session.store()),
      m_exchange(profile, session, m_notices),
      m_history(session, m_scanner, m_notices),
      m_statistics(session, m_scanner),
      m_review(session, m_notices, m_narrator),
      m_practice(session, profile.settings(), m_notices, m_narrator),
      m_daily(session, m_scanner, m_notices),
      m_view(u"Main"_s, properties())
{
    returnLargeBlocksWhenFreed();
    QObject::connect(&profile.translator(), &Translator::languageChanged, &m_game,
                     [this, &session] {
                         m_view.retranslate();
                         m_coach.retranslate();
                         m_history.retranslate();
                         m_review.refresh();
                         m_practice.retranslate();
                         emit m_daily.changed();
                         emit m_statistics.changed();
                         emit m_narrator.withdrawn();
                         // Words the cause of a failing save afresh.
                         session.store().queue().save();
                     });

    for (const auto signal : {&Coaching::autoplayingChanged, &Coaching::speedChanged})
        QObject::connect(&m_coaching, signal, &m_game,
                         [this] { m_game.setRacing(m_coaching.isRacing()); });

    // A sync tool may have brought games while the player was away.
    QObject::connect(&window(), &QWindow::activeChanged, &m_scanner, [this] {
        if (window().isActive())
            m_scanner.startSoon();
    });

    // Once the dragging stops, so that a killed program remembers it too.
    m_resizeTimer.setSingleShot(true);
    m_resizeTimer.setInterval(500ms);
    m_resizeTimer.callOnTimeout([this] { rememberSize(); });
    for (const auto resized : {&QWindow::widthChanged, &QWindow::heightChanged})
        QObject::connect(&window(), resized, &m_resizeTimer, [this] { m_resizeTimer.start(); });
}

GameWindow::~GameWindow()
{
    if (m_resizeTimer.isActive())
        rememberSize();
}

void GameWindow::receive(const Handover& handover)
{
    if (JournalReading reading = Journal::read(handover.journal.toStdString()); reading.journal)
        m_exchange.open(std::move(*reading.journal));
    if (!handover.warning.isEmpty())
        m_notices.warn(handover.warning);
    window().setWindowStates(window().windowStates() & ~Qt::WindowMinimized);
    window().raise();
    window().requestActivate();
}

QVariantMap GameWindow::properties()
{
    QVariantMap properties{{u"game"_s, QVariant::fromValue(&m_game)},
                           {u"coach"_s, QVariant::fromValue(&m_coach)},
                           {u"narrator"_s, QVariant::fromValue(&m_narrator)},
                           {u"settings"_s, QVariant::fromValue(&m_settings)},
                           {u"notices"_s, QVariant::fromValue(&m_notices)},
                           {u"exchange"_s, QVariant::fromValue(&m_exchange)},
                           {u"history"_s, QVariant::fromValue(&m_history)},
                           {u"statistics"_s, QVariant::fromValue(&m_statistics)},
                           {u"review"_s, QVariant::fromValue(&m_review)},
                           {u"practice"_s, QVariant::fromValue(&m_practice)},
                           {u"daily"_s, QVariant::fromValue(&m_daily)}};
    properties.insert(windowProperties(m_storedSettings.windowSize()));
    return properties;
}

void GameWindow::rememberSize()
{
    if (window().windowStates() == Qt::WindowNoState)
        m_storedSettings.setWindowSize(window().size());
}

} // namespace twenty48
