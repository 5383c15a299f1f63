#pragma once

#include "app/settings/settings.h"
#include "app/settings/translator.h"
#include "app/storage/data_folder.h"

#include <QCoreApplication>

namespace twenty48 {

/// One player's place on disk, settings and language: what every command starts from.
class Profile {
    Q_DECLARE_TR_FUNCTIONS(Profile)

public:
    /// An empty `dataDir` means the platform's standard places.
    explicit Profile(const QString& dataDir, const QString& languageForThisRun = {});

    const DataFolder& dataFolder() const { return m_dataFolder; }
    Settings& settings() { return m_settings; }

    /// Throws CommandError if writing to the path would harm one of the profile's own files.
    void checkMayWrite(const QString& path) const;
    /// Throws CommandError.
    void exportTo(const QString& path, std::string_view text) const;

private:
    DataFolder m_dataFolder;
    Settings m_settings;
    Translator m_translator;
};

} // namespace twenty48
