#include "app/session/profile.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/storage/game_file.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

QDir placeFor(QStandardPaths::StandardLocation standard, const QString& dataDir)
{
    return {dataDir.isEmpty() ? QStandardPaths::writableLocation(standard) : dataDir};
}

} // namespace

Profile::Profile(const QString& dataDir, const QString& languageForThisRun)
    : m_dataFolder(placeFor(QStandardPaths::AppDataLocation, dataDir).absolutePath()),
      m_settings(
          placeFor(QStandardPaths::AppConfigLocation, dataDir).absoluteFilePath(u"settings.ini"_s)),
      m_translator(m_settings)
{
    m_settings.setLanguage(languageForThisRun, Settings::Keep::ThisRun);
}

void Profile::checkMayWrite(const QString& path) const
{
    if (m_dataFolder.owns(path) ||
        Disk::resolve(path).filePath() == Disk::resolve(m_settings.filePath()).filePath()) {
        throw CommandError(BadInput, tr("That place holds your saved games, records or settings. "
                                        "Choose another one."));
    }
}

void Profile::exportTo(const QString& path, std::string_view text) const
{
    checkMayWrite(path);
    GameFile::write(path, text);
}

} // namespace twenty48
