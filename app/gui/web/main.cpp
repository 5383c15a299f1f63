#include "app/base/application.h"
#include "app/base/command_error.h"
#include "app/gui/game_window.h"
#include "app/gui/platform/display.h"
#include "app/gui/web/mirror.h"
#include "app/gui/web/page_events.h"
#include "app/gui/web/page_input.h"
#include "app/gui/web/sound_effect.h"
#include "app/gui/web/web_fonts.h"
#include "app/gui/web/webgl.h"
#include "app/options/command_line.h"
#include "app/options/game_link.h"
#include "app/options/game_options.h"

#include <QGuiApplication>

using namespace Qt::StringLiterals;
using namespace twenty48;

namespace {

/// Its arguments are the data folder, the page's address and the link's query.
class WebApp {
    Q_DECLARE_TR_FUNCTIONS(WebApp)

public:
    explicit WebApp(const QStringList& arguments)
        : m_commandLine(u"twenty48"_s, QStringList{u"--data-dir"_s, arguments.value(1)} +
                                           linkOptions(arguments.value(3))),
          m_library(m_commandLine.profile()),
          m_session(m_library, readLink()),
          m_window(m_session),
          m_input(m_window.window()),
          m_mirror(m_window.window()),
          m_events(m_window)
    {
        resetVertexAttributesEachFrame(m_window.window());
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
            GameOptions::addTo(m_commandLine);
            std::ignore = m_commandLine.parse();
            launch = GameOptions::read(m_commandLine);
        } catch (const CommandError& error) {
            // A link has no dashes before its names, and no --help to point to.
            m_linkMistake = tr("The link is not right, so this is your own game. %1")
                                .arg(error.message().section(u'\n', 0, 0).remove(u"--"_s));
        }
        launch.scansLater = true;
        return launch;
    }

    WebFonts m_fonts;
    CommandLine m_commandLine;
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
    static int count = argc;
    new QGuiApplication(count, argv);
    chooseRenderer();
    SoundEffect::registerForQml();
    return runApplication([] {
        new WebApp(QCoreApplication::arguments());
        return Success;
    });
}
