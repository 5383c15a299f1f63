#include "app/session/saved_game.h"

#include "app/session/command_error.h"
#include "app/session/data_folder.h"
#include "app/session/disk.h"
#include "app/session/game_file.h"

namespace twenty48 {

SavedGame::SavedGame(const DataFolder& folder, QString name, Journal journal)
    : m_folder(folder), m_name(std::move(name)), m_journal(std::move(journal))
{
}

std::unique_ptr<SavedGame> SavedGame::load(const DataFolder& folder, const QString& name)
{
    const QString path = folder.gamePath(name);
    const std::string text = GameFile::readText(path);
    JournalReading reading = Journal::read(text);
    const QString damage = reading.error ? GameFile::describe(path, *reading.error) : QString();
    if (!reading.journal)
        throw CommandError(BadInput, damage);

    auto game = std::make_unique<SavedGame>(folder, name, std::move(*reading.journal));
    game->m_damage = damage;
    game->m_mustKeepOriginal = reading.error.has_value();
    game->m_fileSize = QFileInfo(path).size();
    if (std::cmp_equal(game->m_fileSize, text.size()) && text.starts_with(game->m_journal.text()))
        game->m_written = game->size();
    return game;
}

void SavedGame::save()
{
    try {
        if (!m_file.isOpen())
            open();
        if (m_written < size())
            Disk::write(m_file, std::string_view(m_journal.text()).substr(m_written));
        m_written = size();
        m_fileSize = static_cast<qint64>(m_written);
    } catch (const CommandError&) {
        if (m_file.isOpen()) {
            m_file.close();
            m_fileSize = QFileInfo(m_file.fileName()).size();
        }
        throw;
    }
}

void SavedGame::sync()
{
    if (!m_file.isOpen())
        return;
    Disk::syncInBackground(m_file);
    if (QFileInfo(m_file.fileName()).size() != m_fileSize)
        m_file.close();
}

void SavedGame::open()
{
    if (const QFileInfo found(m_folder.gamePath(m_name)); found.size() != m_fileSize) {
        // Something else has removed or changed the file. Leave what is there, and start afresh.
        if (found.exists())
            m_name = m_folder.freeName(m_journal.header().id);
        m_written = 0;
        m_fileSize = 0;
        m_mustKeepOriginal = false;
    }
    const QString path = m_folder.gamePath(m_name);
    QDir().mkpath(QFileInfo(path).path());
    if (m_mustKeepOriginal) {
        m_folder.copyAside(m_name);
        m_mustKeepOriginal = false;
    }
    if (m_written == 0 && m_fileSize > 0) {
        Disk::replace(path, m_journal.text());
        m_written = size();
    }

    m_file.setFileName(path);
    const auto end = static_cast<qint64>(m_written);
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) ||
        (m_file.size() != end && !m_file.resize(end)) || !m_file.seek(end))
        Disk::failToWrite(path, m_file.errorString());
}

} // namespace twenty48
