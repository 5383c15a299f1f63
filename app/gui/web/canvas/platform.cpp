// Qt's platform plug-in for the web app. Qt's own needs WebGL, brings half a megabyte of fonts, and
// copies the whole window for each frame. This one only draws: the page takes all input itself.

#include "app/base/browser_web.h"
#include "app/gui/web/canvas/canvas_store.h"
#include "app/gui/web/canvas/canvas_window.h"

#include <private/qeventdispatcher_wasm_p.h>
#include <private/qfreetypefontdatabase_p.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qplatformintegrationplugin.h>
#include <qpa/qplatformtheme.h>
#include <qpa/qwindowsysteminterface.h>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

class EventDispatcher : public QEventDispatcherWasm {
protected:
    bool processPostedEvents() override
    {
        QEventDispatcherWasm::processPostedEvents();
        return QWindowSystemInterface::sendWindowSystemEvents(QEventLoop::AllEvents);
    }
};

/// A browser lends no fonts, so the page brings the game's own.
class PageFontDatabase : public QFreeTypeFontDatabase {
public:
    void populateFontDatabase() override
    {
        for (const char* path : {"/fonts/regular.otf", "/fonts/bold.otf"})
            addTTFile({}, path);
    }
    /// scripts/lib/fonts.py names them.
    QFont defaultFont() const override
    {
        return QFont(QStringList{u"Twenty48"_s, u"Twenty48 More"_s});
    }
};

class PageTheme : public QPlatformTheme {
public:
    PageTheme()
    {
        browser::listen("colors", [](const browser::val& /*nothing*/) {
            QWindowSystemInterface::handleThemeChange();
        });
    }

    Qt::ColorScheme colorScheme() const override
    {
        return browser::call<bool>("prefersDark") ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light;
    }
};

class CanvasIntegration : public QPlatformIntegration {
public:
    void initialize() override { QWindowSystemInterface::handleScreenAdded(new CanvasScreen); }

    // Without it, Qt Quick draws with its software renderer.
    bool hasCapability(Capability capability) const override
    {
        return capability != RhiBasedRendering && QPlatformIntegration::hasCapability(capability);
    }
    QPlatformWindow* createPlatformWindow(QWindow* window) const override
    {
        return new CanvasWindow(window);
    }
    QPlatformBackingStore* createPlatformBackingStore(QWindow* window) const override
    {
        return new CanvasStore(window);
    }
    QAbstractEventDispatcher* createEventDispatcher() const override { return new EventDispatcher; }
    QPlatformFontDatabase* fontDatabase() const override { return &m_fonts; }
    QStringList themeNames() const override { return {u"page"_s}; }
    QPlatformTheme* createPlatformTheme(const QString& /*name*/) const override
    {
        return new PageTheme;
    }

private:
    mutable PageFontDatabase m_fonts;
};

} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): Qt finds it by name.
class CanvasPlugin : public QPlatformIntegrationPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QPlatformIntegrationFactoryInterface_iid FILE "platform.json")

public:
    QPlatformIntegration* create(const QString& /*key*/, const QStringList& /*options*/) override
    {
        return new CanvasIntegration;
    }
};

} // namespace twenty48

#include "platform.moc"

Q_IMPORT_PLUGIN(CanvasPlugin)
