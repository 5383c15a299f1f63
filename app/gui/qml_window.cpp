#include "app/gui/qml_window.h"

#include "app/base/command_error.h"
#include "app/gui/models/services.h"
#include "app/gui/platform/fonts.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QQuickWindow>
#include <QStyleHints>
#include <QtQml/QQmlExtensionPlugin>

using namespace Qt::StringLiterals;

Q_IMPORT_QML_PLUGIN(Twenty48Plugin)
Q_IMPORT_QML_PLUGIN(Twenty48_ModelsPlugin)

namespace twenty48 {

QmlWindow::QmlWindow(const QString& typeName, QVariantMap properties, Services* services)
{
    preferSimplifiedChineseGlyphs();
    // A Mac would otherwise let Tab reach only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    m_engine.addImportPath(u":/qt/qml"_s);
    if (services) {
        services->attachTo(m_engine);
        properties.insert(u"services"_s, QVariant::fromValue(services));
    }
    QQmlComponent component(&m_engine);
    const QUrl file(u"qrc:/qt/qml/Twenty48/%1.qml"_s.arg(typeName));
    // QML loads its types on a thread of its own, which leaves this one free for the fonts.
    const std::future<void> fontsRead = readFontsAhead(component);
    component.loadUrl(file, fontsRead.valid() ? QQmlComponent::Asynchronous
                                              : QQmlComponent::PreferSynchronous);
    if (component.isLoading()) {
        QEventLoop loop;
        QObject::connect(&component, &QQmlComponent::statusChanged, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeSocketNotifiers);
    }
    m_window.reset(component.createWithInitialProperties(properties));
    if (!m_window) {
        qWarning().noquote() << component.errorString();
        throw CommandError(BadInput,
                           tr("The window could not open: a part of Qt Quick is missing."));
    }
}

QQuickWindow& QmlWindow::window() const
{
    return *qobject_cast<QQuickWindow*>(m_window.get());
}

} // namespace twenty48
