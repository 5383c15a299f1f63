#include "app/settings/translator.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

// Resources in a static library need a reference, made outside any namespace, to be linked.
static void linkCatalogues()
{
    Q_INIT_RESOURCE(translations);
}

namespace twenty48 {

Language preferredLanguage(const QStringList& systemLanguages)
{
    for (const QString& name : systemLanguages) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Chinese)
            return Language::Chinese;
        if (language == QLocale::English)
            break;
    }
    return Language::English;
}

Translator::Translator(const Settings& settings)
{
    linkCatalogues();
    use(settings.language());
    connect(&settings, &Settings::changed, this, [this, &settings] { use(settings.language()); });
}

void Translator::use(Language chosen)
{
    const Language language =
        chosen == Language::System ? preferredLanguage(QLocale::system().uiLanguages()) : chosen;
    if (language == m_language)
        return;
    m_language = language;

    const QString name = language == Language::Chinese ? u"zh_CN"_s : u"en"_s;
    // Numbers and dates follow the system's region as long as it shares the language.
    const QLocale locale(name);
    const QLocale system = QLocale::system();
    QLocale::setDefault(system.language() == locale.language() ? system : locale);

    QCoreApplication::removeTranslator(&m_catalogue);
    if (m_catalogue.load(u":/translations/twenty48_%1.qm"_s.arg(name)))
        QCoreApplication::installTranslator(&m_catalogue);
    emit languageChanged();
}

} // namespace twenty48
