#include "app/settings/translator.h"

#include <QCoreApplication>
#include <QLocale>
#if defined(Q_OS_ANDROID) || defined(Q_OS_WASM)
#include <QtCore/private/qlocale_p.h>
#endif

using namespace Qt::StringLiterals;

// Resources in a static library need a reference, made outside any namespace, to be linked.
static void linkCatalogues()
{
    Q_INIT_RESOURCE(translations);
}

namespace twenty48 {

QString preferredLanguage(const QStringList& systemLanguages)
{
    for (const QString& name : systemLanguages) {
        if (QString code = QLocale::languageToCode(QLocale(name).language()); findLanguage(code))
            return code;
    }
    return QString::fromLatin1(languages.front().code);
}

LanguageSignal& LanguageSignal::instance()
{
    static LanguageSignal signal;
    return signal;
}

Translator::Translator(const Settings& settings) : m_settings(settings)
{
    linkCatalogues();
    update();
    connect(&settings, &Settings::changed, this, &Translator::update);
    qApp->installEventFilter(this);
}

bool Translator::eventFilter(QObject* watched, QEvent* event)
{
    // Android sends it when the system's language changes, or the one chosen for this app.
    if (event->type() == QEvent::LocaleChange && watched == qApp) {
#if defined(Q_OS_ANDROID) || defined(Q_OS_WASM)
        // Qt would go on putting the old language first. Making one of these clears its memory.
        QSystemLocale{};
#endif
        update();
    }
    return false;
}

void Translator::update()
{
    const QString choice = m_settings.language();
    const Language* language = findLanguage(
        choice == systemLanguage ? preferredLanguage(QLocale::system().uiLanguages()) : choice);
    const Language* before = std::exchange(m_language, language);
    if (before == language)
        return;

    const QString name = QString::fromLatin1(language->locale);
    // Numbers and dates follow the system's region as long as it shares the language.
    const QLocale locale(name);
    const QLocale system = QLocale::system();
    QLocale::setDefault(system.language() == locale.language() ? system : locale);

    QCoreApplication::removeTranslator(&m_catalogue);
    if (m_catalogue.load(u":/translations/twenty48_%1.qm"_s.arg(name)))
        QCoreApplication::installTranslator(&m_catalogue);
    if (before)
        emit LanguageSignal::instance().changed();
}

} // namespace twenty48
