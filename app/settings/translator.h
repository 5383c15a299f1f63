#pragma once

#include "app/settings/settings.h"

#include <QObject>
#include <QTranslator>

namespace twenty48 {

/// The first of the system's languages that the game speaks, or else English.
Language preferredLanguage(const QStringList& systemLanguages);

/// Keeps the application in the language that the settings name.
class Translator : public QObject {
    Q_OBJECT

public:
    explicit Translator(const Settings& settings);

    /// Never Language::System.
    Language language() const { return m_language; }

signals:
    void languageChanged();

private:
    void use(Language chosen);

    QTranslator m_catalogue;
    Language m_language = Language::System;
};

} // namespace twenty48
