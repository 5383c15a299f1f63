#include "app/gui/qml_window.h"

#include "app/base/command_error.h"
#include "app/settings/translator.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QStyleHints>

using namespace Qt::StringLiterals;

namespace twenty48 {

QmlWindow::QmlWindow(std::unique_ptr<WindowType> type, const QVariantMap& properties)
    : m_type(std::move(type))
{
    // A Mac would otherwise let Tab reach only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    onLanguageChange(&m_type->engine(), &QQmlEngine::retranslate);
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
