#include "app/gui/qml_window.h"

#include "app/base/command_error.h"
#include "app/gui/models/services.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QStyleHints>

using namespace Qt::StringLiterals;

namespace twenty48 {

QmlWindow::QmlWindow(std::unique_ptr<WindowType> type, QVariantMap properties, Services* services)
    : m_type(std::move(type))
{
    // A Mac would otherwise let Tab reach only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    if (services) {
        services->attachTo(m_type->engine());
        properties.insert(u"services"_s, QVariant::fromValue(services));
    }
    QQmlComponent& component = m_type->component();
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
