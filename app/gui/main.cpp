#include "app/gui/game_window.h"
#include "app/gui/platform.h"
#include "app/session/application.h"
#include "app/session/command_error.h"
#include "app/session/command_line.h"

#include <QGuiApplication>
#include <QIcon>
#include <QImageReader>

#include <memory>

using namespace Qt::StringLiterals;
using namespace twenty48;

namespace {

QIcon windowIcon()
{
    QImageReader reader(u":/twenty48-128.png"_s, "png");
    // Detecting the format would load every image plug-in.
    reader.setAutoDetectImageFormat(false);
    return QPixmap::fromImageReader(&reader);
}

class Launcher {
    Q_DECLARE_TR_FUNCTIONS(Launcher)

public:
    static int run(bool canOpenWindow);
};

int Launcher::run(bool canOpenWindow)
{
    CommandLine commandLine(u"twenty48"_s, QCoreApplication::arguments().mid(1));
    commandLine.setDescription(tr("Slide the tiles and join them to make 2048."));
    GameOptions::addTo(commandLine);
    if (!commandLine.parse())
        return Success;

    Launch launch;
    QString badFile;
    try {
        launch = GameOptions::read(commandLine);
    } catch (const CommandError& error) {
        // Someone who opened the file from a file manager has no terminal to read this in.
        if (!canOpenWindow || commandLine.operand().isEmpty() || error.exitCode() == BadUsage)
            throw;
        badFile = error.message();
        printError(badFile);
    }
    if (!canOpenWindow)
        throw CommandError(
            BadInput,
            tr("There is no screen to open a window on. To play here, run: twenty48-cli play"));

    QGuiApplication::setDesktopFileName(applicationId());
    QGuiApplication::setWindowIcon(windowIcon());
    chooseRenderer();
    try {
        Session session(commandLine.profile(), std::exchange(launch, {}));
        GameWindow window(commandLine.profile(), session);
        if (!badFile.isEmpty())
            window.notices().warn(badFile);
        return QGuiApplication::exec();
    } catch (const OpenElsewhere& error) {
        printError(error.message());
        SettingsModel settings(commandLine.profile().settings());
        const QmlWindow window(
            u"MessageWindow"_s,
            {{u"text"_s, error.message()}, {u"settings"_s, QVariant::fromValue(&settings)}});
        QGuiApplication::exec();
        return error.exitCode();
    }
}

} // namespace

int main(int argc, char* argv[])
{
    // Help and mistakes in the arguments are reported even where no window can open.
    const bool canOpenWindow = hasDisplay(QStringList(argv, argv + argc));
    const std::unique_ptr<QCoreApplication> application =
        canOpenWindow ? std::make_unique<QGuiApplication>(argc, argv)
                      : std::make_unique<QCoreApplication>(argc, argv);
    return runApplication([canOpenWindow] { return Launcher::run(canOpenWindow); });
}
