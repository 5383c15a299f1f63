#include "app/gui/game_window.h"
#include "app/gui/platform.h"
#include "app/session/application.h"
#include "app/session/command_error.h"
#include "app/session/command_line.h"

#include <QGuiApplication>

#include <memory>

using namespace Qt::StringLiterals;
using namespace twenty48;

namespace {

int play(bool canOpenWindow)
{
    CommandLine commandLine(u"twenty48"_s, QCoreApplication::arguments().mid(1));
    commandLine.setDescription(GameWindow::tr("Slide the tiles and join them to make 2048."));
    GameOptions::addTo(commandLine);
    if (!commandLine.parse())
        return Success;
    const std::optional<GameRequest> request = GameOptions::read(commandLine);
    if (!canOpenWindow) {
        throw CommandError(BadInput,
                           GameWindow::tr("There is no screen to open a window on: neither "
                                          "DISPLAY nor WAYLAND_DISPLAY is set."));
    }

    QGuiApplication::setDesktopFileName(applicationId());
    chooseRenderer();
    Session session(commandLine.profile().settings(), request.value_or(GameRequest()));
    const GameWindow window(commandLine.profile(), session);
    return QGuiApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
    // Help and mistakes in the arguments are reported even where no window can open.
    const bool canOpenWindow = hasDisplay(QStringList(argv, argv + argc));
    const std::unique_ptr<QCoreApplication> application =
        canOpenWindow ? std::make_unique<QGuiApplication>(argc, argv)
                      : std::make_unique<QCoreApplication>(argc, argv);
    return runApplication([canOpenWindow] { return play(canOpenWindow); });
}
