#include "app/gui/qml_window.h"

#include "app/gui/fonts.h"
#include "app/session/command_error.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QStyleHints>
#include <QtQml/QQmlExtensionPlugin>

using namespace Qt::StringLiterals;

Q_IMPORT_QML_PLUGIN(Twenty48Plugin)
Q_IMPORT_QML_PLUGIN(Twenty48_ModelsPlugin)

namespace twenty48 {
namespace {

// Where the system has no file dialog, Qt draws its own. Its catalogues may not be installed, so
// ours carries what that dialog says.
[[maybe_unused]] constexpr std::array fileDialogTexts{
    QT_TRANSLATE_NOOP("FileDialog", "File name"),
    QT_TRANSLATE_NOOP("FileDialog", "Filter"),
    QT_TRANSLATE_NOOP("FileDialog", "Overwrite file?"),
    QT_TRANSLATE_NOOP("FileDialog", "“%1” already exists.\nDo you want to replace it?"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "&Yes"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "&No"),
};

} // namespace

QmlWindow::QmlWindow(const QString& typeName, const QVariantMap& properties)
{
    preferSimplifiedChineseGlyphs();
    [[maybe_unused]] const std::future<void> fontsRead = readFontsAhead();
    // A Mac would otherwise let Tab reach only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    m_engine.addImportPath(u":/qt/qml"_s);
    m_engine.setInitialProperties(properties);
    m_engine.load(QUrl(u"qrc:/qt/qml/Twenty48/%1.qml"_s.arg(typeName)));
    if (m_engine.rootObjects().isEmpty())
        throw CommandError(BadInput,
                           tr("The window could not open: a part of Qt Quick is missing."));
}

QQuickWindow& QmlWindow::window() const
{
    return *qobject_cast<QQuickWindow*>(m_engine.rootObjects().constFirst());
}

} // namespace twenty48
