#include "app/gui/game_window.h"

#include "app/gui/fonts.h"
#include "app/session/command_error.h"

#include <QQuickWindow>
#include <QtQml/QQmlExtensionPlugin>

using namespace Qt::StringLiterals;

Q_IMPORT_QML_PLUGIN(Twenty48Plugin)
Q_IMPORT_QML_PLUGIN(Twenty48_ModelsPlugin)

namespace twenty48 {

GameWindow::GameWindow(Profile& profile, Session& session)
    : m_game(session), m_settings(profile.settings())
{
    preferSimplifiedChineseGlyphs();
    QObject::connect(&profile.translator(), &Translator::languageChanged, &m_engine,
                     &QQmlEngine::retranslate);

    m_engine.addImportPath(u":/qt/qml"_s);
    m_engine.setInitialProperties({{u"game"_s, QVariant::fromValue(&m_game)},
                                   {u"settings"_s, QVariant::fromValue(&m_settings)}});
    m_engine.load(QUrl(u"qrc:/qt/qml/Twenty48/Main.qml"_s));
    if (m_engine.rootObjects().isEmpty())
        throw CommandError(BadInput,
                           tr("The window could not open: a part of Qt Quick is missing."));
}

QQuickWindow& GameWindow::window() const
{
    return *qobject_cast<QQuickWindow*>(m_engine.rootObjects().constFirst());
}

} // namespace twenty48
