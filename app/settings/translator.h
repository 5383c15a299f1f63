#pragma once

#include "app/settings/settings.h"

#include <QObject>
#include <QTranslator>

namespace twenty48 {

/// The code of the first of the system's languages that the game speaks, or else of English.
QString preferredLanguage(const QStringList& systemLanguages);

/// The language belongs to the whole process, and so does the signal of its change.
class LanguageSignal : public QObject {
    Q_OBJECT

public:
    static LanguageSignal& instance();

signals:
    void changed();
};

/// For whatever holds translated text.
template <typename Receiver, typename Slot> void onLanguageChange(Receiver* receiver, Slot slot)
{
    QObject::connect(&LanguageSignal::instance(), &LanguageSignal::changed, receiver, slot);
}

/// Keeps the application in the language that the settings name.
class Translator : public QObject {
    Q_OBJECT

public:
    explicit Translator(const Settings& settings);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void update();

    const Settings& m_settings;
    QTranslator m_catalogue;
    const Language* m_language = nullptr;
};

} // namespace twenty48
