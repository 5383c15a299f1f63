#include "app/gui/window_type.h"

#include "app/gui/platform/fonts.h"

#include <QEventLoop>
#include <QtQml/QQmlExtensionPlugin>

using namespace Qt::StringLiterals;

Q_IMPORT_QML_PLUGIN(Twenty48Plugin)
Q_IMPORT_QML_PLUGIN(Twenty48_ModelsPlugin)

namespace twenty48 {

WindowType::WindowType(const QString& name)
{
    preferSimplifiedChineseGlyphs();
    m_engine.addImportPath(u":/qt/qml"_s);
    // QML loads its types on a thread of its own, which leaves this one free for the fonts.
    readFontsAhead(m_fontsJob, m_component);
    m_component.loadUrl(QUrl(u"qrc:/qt/qml/Twenty48/%1.qml"_s.arg(name)),
                        m_fontsJob ? QQmlComponent::Asynchronous
                                   : QQmlComponent::PreferSynchronous);
}

WindowType::~WindowType()
{
    // The loader's thread may be waiting for this one.
    component();
}

QQmlComponent& WindowType::component()
{
    if (m_component.isLoading()) {
        QEventLoop loop;
        QObject::connect(&m_component, &QQmlComponent::statusChanged, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeSocketNotifiers);
    }
    addNumerals();
    return m_component;
}

} // namespace twenty48
