#include "app/base/application.h"
#include "app/base/command_error.h"
#include "app/gui/game_window.h"
#include "app/gui/web/mirror.h"
#include "app/gui/web/page_events.h"
#include "app/gui/web/page_input.h"
#include "app/gui/web/sound_effect.h"
#include "app/gui/web/web_fonts.h"
#include "app/options/game_link.h"

#include <QGuiApplication>

using namespace Qt::StringLiterals;
using namespace twenty48;

namespace {

/// Its arguments are the data folder, the page's address and the link's query.
class WebApp {
    Q_DECLARE_TR_FUNCTIONS(WebApp)

public:
    explicit WebApp(const QStringList& arguments)
        : m_link(arguments.value(1), arguments.value(3)),
          m_library(m_link.profile()),
          m_session(m_library, readLink()),
          m_window(m_session),
          m_input(m_window.window()),
          m_mirror(m_window.window()),
          m_events(m_window.services())
    {
        m_window.services().setWebAddress(arguments.value(2));
        if (!m_linkMistake.isEmpty())
            m_window.services().notices()->warn(m_linkMistake);
        QObject::connect(&m_mirror, &Mirror::showed, &m_mirror,
                         [this](const QString& text) { m_fonts.cover(text, m_window.window()); });
    }

private:
    Launch readLink()
    {
        Launch launch;
        try {
            launch = m_link.open();
        } catch (const CommandError& error) {
            m_linkMistake =
                tr("The link is not right, so this is your own game. %1").arg(error.message());
        }
        launch.scansLater = true;
        return launch;
    }

    WebFonts m_fonts;
    GameLink m_link;
    QString m_linkMistake;
    Library m_library;
    Session m_session;
    GameWindow m_window;
    PageInput m_input;
    Mirror m_mirror;
    PageEvents m_events;
};

} // namespace

// The browser runs the event loop once main has returned, so nothing may live on the stack.
// NOLINTNEXTLINE(bugprone-exception-escape): only libc++'s allocator could throw.
int main(int argc, char* argv[])
{
    // QML would clear 6 MB for its two stacks, and needs a small part of that.
    qputenv("QV4_JS_MAX_STACK_SIZE", "524288");
    qputenv("QV4_GC_MAX_STACK_SIZE", "524288");
    static int count = argc;
    new QGuiApplication(count, argv);
    SoundEffect::registerForQml();
    return runApplication([] {
        new WebApp(QCoreApplication::arguments());
        return Success;
    });
}
