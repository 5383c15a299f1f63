#pragma once

#include <QStringList>

#include <array>

namespace twenty48 {

struct Language {
    /// ISO 639, as the settings and --lang spell it.
    const char* code;
    /// Its translations are in translations/twenty48_LOCALE.ts.
    const char* locale;
    /// In the language itself.
    const char* name;
};

/// The first is for systems whose languages the game does not speak.
inline constexpr std::array languages{
    Language{"en", "en", "English"},
    Language{"zh", "zh_CN", "简体中文"},
};

/// The setting's value for following the system.
inline constexpr QLatin1StringView systemLanguage("system");

/// Null if the game does not speak it.
inline const Language* findLanguage(const QString& code)
{
    for (const Language& language : languages) {
        if (code == QLatin1StringView(language.code))
            return &language;
    }
    return nullptr;
}

/// One member of each, such as `&Language::code`.
inline QStringList listLanguages(const char* Language::* member)
{
    QStringList list;
    for (const Language& language : languages)
        list << QString::fromUtf8(language.*member);
    return list;
}

} // namespace twenty48
