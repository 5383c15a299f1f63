#include "app/session/profile.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

QDir placeFor(QStandardPaths::StandardLocation standard, const QString& dataDir)
{
    return {dataDir.isEmpty() ? QStandardPaths::writableLocation(standard) : dataDir};
}

} // namespace

Profile::Profile(const QString& dataDir, std::optional<Language> languageForThisRun)
    : m_dataFolder(placeFor(QStandardPaths::AppDataLocation, dataDir).absolutePath()),
      m_settings(
          placeFor(QStandardPaths::AppConfigLocation, dataDir).absoluteFilePath(u"settings.ini"_s)),
      m_translator(m_settings)
{
    if (languageForThisRun)
        m_settings.setLanguage(*languageForThisRun, Settings::Keep::ThisRun);
}

} // namespace twenty48
