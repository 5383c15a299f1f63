#pragma once

#include "app/settings/settings.h"

#include <QObject>
#include <QTranslator>

namespace twenty48 {

/// The code of the first of the system's languages that the game speaks, or else of English.
QString preferredLanguage(const QStringList& systemLanguages);

/// Keeps the application in the language that the settings name.
class Translator : public QObject {
    Q_OBJECT

public:
    explicit Translator(const Settings& settings);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void languageChanged();

private:
    void update();

    const Settings& m_settings;
    QTranslator m_catalogue;
    const Language* m_language = nullptr;
};

} // namespace twenty48
