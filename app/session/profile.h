#pragma once

#include "app/session/data_folder.h"
#include "app/session/settings.h"
#include "app/session/translator.h"

#include <optional>

namespace twenty48 {

/// One player's place on disk, settings and language: what every command starts from.
class Profile {
public:
    /// An empty `dataDir` means the platform's standard places.
    explicit Profile(const QString& dataDir, std::optional<Language> languageForThisRun = {});

    const DataFolder& dataFolder() const { return m_dataFolder; }
    Settings& settings() { return m_settings; }
    Translator& translator() { return m_translator; }

private:
    DataFolder m_dataFolder;
    Settings m_settings;
    Translator m_translator;
};

} // namespace twenty48
