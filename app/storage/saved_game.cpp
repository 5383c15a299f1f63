#include "app/storage/saved_game.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/base/platform.h"
#include "app/base/text.h"
#include "app/storage/data_folder.h"
#include "app/storage/game_file.h"
#include "core/notation/copies.h"

namespace twenty48 {

/// What the file holds, compared with the journal in memory.
struct SavedGame::Found {
    enum Kind : std::uint8_t {
        Missing,
        Prefix, ///< The first bytes of the text, or all of them.
        Behind, ///< No event that the text lacks, but torn, damaged, paused or saved by an editor.
        Ahead,  ///< All events of the text, and more events or more time.
        Parted, ///< The same game, played on differently.
        Broken, ///< Not even a header.
        Foreign ///< Anything else, or unreadable.
    };

    Kind kind = Foreign;
    std::optional<FileStamp> stamp{};
    std::string bytes{};
    JournalReading reading{};
};

SavedGame::SavedGame(const DataFolder& folder, const QString& name, Journal journal)
    : m_folder(folder), m_journal(std::move(journal))
{
    setName(name);
}

std::unique_ptr<SavedGame> SavedGame::load(const DataFolder& folder, const QString& name)
{
    const QString path = folder.gamePath(name);
    const std::optional<FileStamp> stamp = FileStamp::of(path);
    const std::string bytes = GameFile::readBytes(path, limits::savedGame);
    JournalReading reading = GameFile::readJournal(decodeText(bytes));
    const QString damage = reading.error ? GameFile::describe(path, *reading.error) : QString();
    if (!reading.journal)
        throw CommandError(BadInput, damage);

    auto game = std::make_unique<SavedGame>(folder, name, std::move(*reading.journal));
    game->m_damage = damage;
    game->m_written = game->m_synced = game->text().size();
    if (bytes == game->text())
        game->m_stamp = stamp;
    return game;
}

std::unique_ptr<SavedGame> SavedGame::tryToLoad(const DataFolder& folder, const QString& name)
{
    try {
        return load(folder, name);
    } catch (const CommandError&) {
        return nullptr;
    }
}

GameSummary SavedGame::summary() const
{
    GameSummary summary = m_journal.summary();
    summary.name = m_name.toStdString();
    summary.isDamaged = !m_damage.isEmpty();
    return summary;
}

void SavedGame::save()
{
    if (hasChangedOnDisk())
        reconcile();
    if (isSaved())
        return;
    constexpr auto mode = QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered;
    // If the file is read-only, a longer copy takes its place in the history.
    if (!m_file.isOpen() && !m_file.open(mode))
        create(m_folder.freeName(m_journal.header().id));
    else
        append();
}

void SavedGame::startSync(const std::function<void()>& onEnd)
{
    if (m_hasFailedSync) {
        // The system may have dropped what it could not write, so a second sync proves nothing.
        distrustFile();
        save();
        rewrite();
    } else if (m_synced != m_written && !isSyncing()) {
        m_synced = m_written;
        // A browser's files are in memory, and the page stores them.
        if constexpr (!isWeb) {
            m_sync.start([path = m_path](Job::Run& /*run*/) { Disk::sync(path); }, onEnd,
                         [this, onEnd](const CommandError& error) {
                             m_syncError = error;
                             onEnd();
                         });
        }
    }
}

void SavedGame::finishSync(bool waits)
{
    if (waits)
        m_sync.wait();
    if (const std::optional<CommandError> error = std::exchange(m_syncError, std::nullopt)) {
        m_hasFailedSync = true;
        throw CommandError(*error);
    }
}

void SavedGame::discard()
{
    closeFile();
    m_syncError.reset();
    distrustFile();
    const Found found = inspect();
    if (found.kind == Found::Behind && found.reading.error) {
        m_folder.setAside(m_name);
        m_notices << tr("The game was damaged, so its file is kept in %1")
                         .arg(QDir::toNativeSeparators(m_folder.damagedPath()));
    } else if (found.kind == Found::Prefix || found.kind == Found::Behind) {
        Disk::remove(m_path);
    }
}

void SavedGame::setName(const QString& name)
{
    m_name = name;
    m_path = m_folder.gamePath(name);
    m_file.setFileName(m_path);
}

SavedGame::Found SavedGame::inspect() const
{
    Found found{.stamp = FileStamp::of(m_path)};
    if (!found.stamp)
        return {Found::Missing};
    try {
        found.bytes = GameFile::readBytes(m_path, limits::savedGame);
    } catch (const CommandError&) {
        return found;
    }
    if (text().starts_with(found.bytes)) {
        found.kind = Found::Prefix;
        return found;
    }
    found.reading = GameFile::readJournal(decodeText(found.bytes));
    if (const std::optional<Journal>& theirs = found.reading.journal) {
        const bool hasMore = theirs->events().size() > m_journal.events().size() ||
                             theirs->timeline().playedMs() > m_journal.timeline().playedMs();
        found.kind = hasMore && extends(*theirs, m_journal)         ? Found::Ahead
                     : extends(m_journal, *theirs)                  ? Found::Behind
                     : theirs->header().id == m_journal.header().id ? Found::Parted
                                                                    : Found::Foreign;
    } else if (found.reading.error &&
               found.reading.error->code != JournalError::Code::NewerFormat) {
        found.kind = Found::Broken;
    }
    return found;
}

void SavedGame::reconcile()
{
    m_file.close();
    distrustFile();
    Found found = inspect();
    if (const std::optional<Journal>& theirs = found.reading.journal;
        theirs && (found.kind == Found::Ahead || found.kind == Found::Behind)) {
        const std::int64_t playedMs =
            std::max(m_journal.timeline().playedMs(), theirs->timeline().playedMs());
        if (found.kind == Found::Ahead) {
            m_hasCaughtUp = m_hasCaughtUp || goesFurther(*theirs, m_journal);
            const bool isImported = m_journal.header().isImported;
            m_journal = *theirs;
            m_journal.setImported(isImported);
            m_synced = text().size();
        }
        m_journal.keepTime(playedMs);
        found.kind = text().starts_with(found.bytes) ? Found::Prefix : Found::Behind;
    }

    // Cutting off a torn line needs no room on the disk, as writing the file again would.
    if (const auto& theirs = found.reading.journal;
        found.kind == Found::Behind && theirs && !found.reading.error &&
        text().starts_with(theirs->text()) && found.bytes.starts_with(theirs->text()) &&
        QFile::resize(m_path, std::ssize(theirs->text())))
        found = {Found::Prefix, FileStamp::of(m_path), theirs->text()};

    m_written = 0;
    const auto freeName = [this] { return m_folder.freeName(m_journal.header().id); };
    if (found.kind == Found::Prefix) {
        m_stamp = found.stamp;
        m_written = found.bytes.size();
        m_synced = std::min(m_synced, m_written);
    } else if (found.kind == Found::Behind || found.kind == Found::Broken) {
        if (!repair(found))
            create(freeName());
    } else {
        create(found.kind == Found::Missing ? m_name : freeName());
        if (found.kind == Found::Parted)
            m_notices << tr(
                "This game was also played on elsewhere. The history has both versions.");
    }
    m_damage.clear();
}

bool SavedGame::repair(const Found& found)
{
    if (!QFileInfo(m_path).isWritable())
        return false;
    closeFile();
    try {
        // Only the start of a broken file has been read.
        if (found.kind == Found::Broken)
            m_folder.setAside(m_name);
        else if (found.reading.error)
            m_folder.keepOriginal(m_name, found.bytes);
        rewrite();
    } catch (const CommandError&) {
        return false;
    }
    if (found.reading.error && m_damage.isEmpty()) {
        m_notices << tr("Something damaged this game's file, and it has been repaired. The "
                        "damaged file is kept in %1")
                         .arg(QDir::toNativeSeparators(m_folder.damagedPath()));
    }
    return true;
}

void SavedGame::closeFile()
{
    m_sync.wait();
    m_file.close();
}

void SavedGame::rewrite()
{
    closeFile();
    Disk::replace(m_path, text());
    distrustFile();
    m_written = m_synced = text().size();
    m_hasFailedSync = false;
}

void SavedGame::create(const QString& name)
{
    QDir().mkpath(m_folder.gamesPath());
    m_file.setFileName(m_folder.gamePath(name));
    if (!m_file.open(QIODevice::Append | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        const QString cause = m_file.errorString();
        m_file.setFileName(m_path);
        Disk::failToWrite(m_folder.gamePath(name), cause);
    }
    m_name = name;
    m_path = m_file.fileName();
    m_stamp = FileStamp::of(m_path);
    m_written = m_synced = 0;
    append();
}

void SavedGame::append()
{
    const std::optional<FileStamp> before = std::exchange(m_stamp, std::nullopt);
    try {
        Disk::write(m_file, std::string_view(text()).substr(m_written));
    } catch (const CommandError&) {
        // A file without a whole header would be reported as damaged for ever.
        const std::size_t headerEnd = text().find('\n', text().find('\n') + 1);
        if (m_written == 0 && std::cmp_less_equal(m_file.size(), headerEnd))
            m_file.remove();
        throw;
    }
    m_written = text().size();
    // Another program may have got in between. Without a stamp, the next save reads the file.
    const std::optional<FileStamp> after = FileStamp::of(m_path);
    if (before && after && after->inode == before->inode && std::cmp_equal(after->size, m_written))
        m_stamp = after;
}

} // namespace twenty48
