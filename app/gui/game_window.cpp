#include "app/gui/game_window.h"

#include "app/gui/platform/allocator.h"
#include "app/gui/platform/display.h"

#include <QQuickWindow>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

QVariantMap propertiesFor(Services& services)
{
    QVariantMap properties = windowProperties(services.settings()->windowSize());
    properties.insert(u"services"_s, QVariant::fromValue(&services));
    return properties;
}

} // namespace

std::unique_ptr<WindowType> GameWindow::startLoading()
{
#if QT_VERSION_MAJOR == 6 && QT_VERSION_MINOR == 8
    // This Qt can crash if it makes an object between two slices of a garbage collection.
    qputenv("QV4_GC_TIMELIMIT", "0");
#endif
    return std::make_unique<WindowType>(u"Main"_s);
}

GameWindow::GameWindow(Session& session, std::unique_ptr<WindowType> type)
    : m_services(session), m_view(std::move(type), propertiesFor(m_services))
{
    keepHeapsSmall();
    // What loading or a closed page has freed, once the board is on the screen.
    m_trimTimer.setSingleShot(true);
    m_trimTimer.callOnTimeout([this] {
        if (window().property("pageDepth") == 1)
            returnFreeMemory();
    });
    m_trimTimer.start(200ms);
    QObject::connect(&window(), SIGNAL(pageDepthChanged()), &m_trimTimer, SLOT(start()));

    // A sync tool may have brought games while the player was away.
    QObject::connect(&window(), &QWindow::activeChanged, &m_services, [this] {
        if (window().isActive() && m_services.library()->lastScan())
            m_services.library()->startScan();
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

void GameWindow::finish(const Launch& launch)
{
    if (launch.file && std::holds_alternative<BackupSource>(*launch.file))
        m_services.importExport()->open(*launch.file);
    else if (m_services.session()->openedAtLaunch().isUnclaimed)
        emit m_services.importExport()->ownerUnknown();
}

void GameWindow::receive(const QString& name, const QByteArray& file, const QString& warning)
{
    if (!file.isEmpty()) {
        m_services.notices()->attempt(
            [&] { m_services.importExport()->open(GameFile::parse(file.toStdString(), name)); });
    }
    if (!warning.isEmpty())
        m_services.notices()->warn(warning);
    window().setWindowStates(window().windowStates() & ~Qt::WindowMinimized);
    window().raise();
    window().requestActivate();
}

void GameWindow::rememberSize()
{
    if (window().windowStates() == Qt::WindowNoState)
        m_services.settings()->setWindowSize(window().size());
}

} // namespace twenty48
