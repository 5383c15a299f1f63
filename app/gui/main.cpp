#include "app/base/application.h"
#include "app/base/command_error.h"
#include "app/gui/game_window.h"
#include "app/gui/platform/allocator.h"
#include "app/gui/platform/display.h"
#include "app/gui/platform/handover_native.h"
#include "app/options/command_line.h"
#include "app/options/game_options.h"

#include <QGuiApplication>
#include <QIcon>
#include <QImageReader>
#include <QTimer>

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

/// Passes this launch to the running window. If a terminal has the game open, or a new game was
/// asked for, shows an error window instead.
int yieldToOpenGame(CommandLine& commandLine, const Launch& launch, const QString& badFile,
                    const OpenElsewhere& error)
{
    Profile& profile = commandLine.profile();
    const Handover handover{launch.file ? GameFile::format(*launch.file) : QByteArray(),
                            commandLine.operand(), badFile};
    const bool isTaken =
        !launch.newGame && !launch.daily && handOver(profile.dataFolder().path(), handover);
    if (isTaken && launch.file)
        return Success;
    printError(error.message());
    if (!isTaken) {
        const QmlWindow window(std::make_unique<WindowType>(u"MessageWindow"_s),
                               {{u"text"_s, error.message()},
                                {u"settings"_s, QVariant::fromValue(&profile.settings())}});
        QGuiApplication::exec();
    }
    return error.exitCode();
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
    // It waits for the event loop, which first runs while the window loads.
    QTimer::singleShot(0, [] { QGuiApplication::setWindowIcon(windowIcon()); });
    chooseRenderer();
    try {
        if (hasOpenWindow(commandLine.profile().dataFolder().path()))
            throw OpenElsewhere();
        auto type = GameWindow::startLoading();
        launch.scansLater = true;
        Library library(commandLine.profile());
        Session session(library, launch);
        HandoverListener listener(commandLine.profile().dataFolder().path());
        GameWindow window(session, std::move(type));
        window.finish(std::exchange(launch, {}));
        QObject::connect(&listener, &HandoverListener::received, &listener,
                         [&window](const Handover& handover) {
                             window.receive(handover.name, handover.file, handover.warning);
                         });
        if (!badFile.isEmpty())
            window.services().notices()->warn(badFile);
        return QGuiApplication::exec();
    } catch (const OpenElsewhere& error) {
        return yieldToOpenGame(commandLine, launch, badFile, error);
    }
}

} // namespace

int main(int argc, char* argv[])
{
    growHeapsInLargeSteps();
    // By default QML compiles a function at its third call, which slows the launch for nothing.
    qputenv("QV4_JIT_CALL_THRESHOLD", "100");
    // Help and mistakes in the arguments are reported even where no window can open.
    const bool canOpenWindow = hasDisplay(QStringList(argv, argv + argc));
    const std::unique_ptr<QCoreApplication> application =
        canOpenWindow ? std::make_unique<QGuiApplication>(argc, argv)
                      : std::make_unique<QCoreApplication>(argc, argv);
    return runApplication([canOpenWindow] { return Launcher::run(canOpenWindow); });
}
