#include "app/storage/backup_writer.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/base/strings.h"
#include "app/base/text.h"
#include "app/messages/reason_wording.h"
#include "app/storage/game_file.h"
#include "app/storage/saved_game.h"
#include "core/notation/backup.h"
#include "core/notation/summary_lines.h"

#include <QTemporaryFile>

#include <filesystem>
#include <unordered_set>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

/// The steps of one backup.
class BackupWriter {
    Q_DECLARE_TR_FUNCTIONS(BackupWriter)

public:
    BackupWriter(const DataFolder& folder, ScanRequest request)
        : m_folder(folder), m_request(std::move(request))
    {
    }

    BackupReport writeTo(const QString& path)
    {
        checkFolder(m_folder.path());
        if (QFileInfo(m_folder.gamesPath()).exists() || QFileInfo(m_folder.gamesPath()).isSymLink())
            checkFolder(m_folder.gamesPath());
        if (Disk::isSpecial(path)) {
            QTemporaryFile draft;
            Disk::open(draft, QIODevice::ReadWrite);
            if (write(draft) && draft.seek(0))
                Disk::copyInto(path, draft);
        } else {
            QSaveFile file(path);
            Disk::open(file, QIODevice::WriteOnly);
            if (write(file)) {
                protectEarlierBackup(path);
                Disk::commit(file);
            }
        }
        return m_report;
    }

private:
    /// Qt takes a folder that cannot be listed for an empty one.
    void checkFolder(const QString& path)
    {
        std::error_code error;
        const std::filesystem::directory_iterator files(path.toStdU16String(), error);
        if (!error && QFileInfo::exists(path + u"/."_s))
            return;
        const QFileInfo folder(path);
        const QString cause = !folder.exists()  ? tr("there is no such folder")
                              : !folder.isDir() ? tr("it is not a folder")
                                                : tr("it cannot be listed");
        // Games that could not be saved there are all the more worth backing up.
        if (!m_request.unsavedGames.empty()) {
            m_report.problems << tr("Cannot read '%1': %2. Only the games in memory are backed up.")
                                     .arg(QDir::toNativeSeparators(path), cause);
            return;
        }
        throw CommandError(BadInput, tr("Cannot back up '%1': %2. Nothing was written.")
                                         .arg(QDir::toNativeSeparators(path), cause));
    }

    /// Returns false if it was stopped.
    bool write(QFileDevice& file)
    {
        m_file = &file;
        Disk::write(file, formatBackupHeader({}));
        m_counts.ledger = writeList(List::Ledger);
        const Scan scan = writeGames();
        if (m_report.isStopped)
            return false;
        m_counts.learning = writeList(List::Learning);
        for (const GameSummary& game : scan.rescued)
            m_request.unsavedLines[List::Deleted].push_back(formatSummary(game));
        m_deletedCount = writeList(List::Deleted);
        writeBadFiles(scan);
        m_counts.faults = m_report.problems.size();
        if (!file.seek(0))
            Disk::failToWrite(file.fileName(), file.errorString());
        Disk::write(file, formatBackupHeader(m_counts));
        return true;
    }

    Scan writeGames()
    {
        // The game in progress comes first, so that a restore can put it on the board.
        const QString current = m_request.current.name.empty() ? m_folder.currentName()
                                                               : toQString(m_request.current.name);
        const auto unsaved = m_request.unsavedGames.find(current);
        const auto saved = SavedGame::tryToLoad(m_folder, current);
        const Journal* first = unsaved != m_request.unsavedGames.end() ? &unsaved->second
                               : saved && saved->damage().isEmpty()    ? &saved->journal()
                                                                       : nullptr;
        if (first)
            writeGame(*first);

        ScanRequest request = m_request;
        request.updatesCache = false;
        request.onGame = [&](const QString& name, const Journal& journal) {
            if (!first || name != current)
                writeGame(journal);
        };
        request.progress = [this](double share) {
            m_report.isStopped = !m_request.progress(share);
            return !m_report.isStopped;
        };
        Scan scan = scanFolder(m_folder, request);
        m_report.games =
            static_cast<int>(std::ranges::count_if(scan.archive.games, [](const GameSummary& game) {
                return game.moves > 0 && !game.isDamaged;
            }));
        return scan;
    }

    void writeGame(const Journal& journal)
    {
        if (journal.game().ownMoveCount() == 0)
            return;
        Disk::write(*m_file, journal.text());
        ++m_counts.games;
        m_counts.bytes += std::ssize(journal.text());
    }

    /// Returns the number of lines.
    std::int64_t writeList(List list)
    {
        std::vector<std::string> lines;
        for (const QString& path : m_folder.filesOf(list)) {
            attempt([&] {
                std::ranges::move(parseCheckedLines(DataFolder::readListFile(list, path)),
                                  std::back_inserter(lines));
            });
        }
        std::ranges::move(m_request.unsavedLines[list], std::back_inserter(lines));
        std::unordered_set<std::string> seen;
        std::erase_if(lines, [&seen](const std::string& line) {
            return line.starts_with("twenty48-") || !seen.insert(line).second;
        });
        Disk::write(*m_file, formatBackupList(list, lines));
        return std::ssize(lines);
    }

    void writeBadFiles(const Scan& scan)
    {
        for (const auto* games : {&scan.archive.games, &scan.unreadableFiles}) {
            for (const GameSummary& game : *games) {
                if (game.isDamaged || games == &scan.unreadableFiles)
                    writeFile(m_folder.gamePath(toQString(game.name)), false);
            }
        }
        for (const QFileInfo& original : QDir(m_folder.damagedPath()).entryInfoList(QDir::Files))
            writeFile(original.filePath(), true);
    }

    void writeFile(const QString& path, bool isSetAside)
    {
        BackupFile file{QFileInfo(path).completeBaseName().toStdString(), isSetAside, {}};
        if (!attempt([&] { file.bytes = Disk::read(path, limits::savedGame); }))
            return;
        Disk::write(*m_file, formatBackupFile(file));
        ++m_counts.files;
        if (isSetAside)
            return;
        const auto error = GameFile::readJournal(decodeText(std::move(file.bytes))).error;
        m_report.problems << joinSentences(
            {GameFile::describe(path, error.value_or(JournalError{JournalError::Code::Damaged, 1})),
             tr("The backup has the file as it is.")});
    }

    bool attempt(const std::function<void()>& read)
    {
        try {
            read();
            return true;
        } catch (const CommandError& error) {
            m_report.problems << joinSentences({error.message(), tr("It is not in the backup.")});
            return false;
        }
    }

    /// It may have whole what this one has damaged, or has not at all.
    void protectEarlierBackup(const QString& path)
    {
        QFile file(path);
        const QByteArray start =
            file.open(QIODevice::ReadOnly) ? file.read(limits::kilobyte) : QByteArray();
        file.close();
        const BackupCounts earlier =
            parseBackupHeader(decodeText(start.toStdString())).value_or(BackupCounts());
        if (earlier.games == 0)
            return;
        const std::int64_t held = m_counts.games + m_counts.faults + m_deletedCount;
        if (held == 0) {
            throw CommandError(
                BadInput,
                tr("There are no games in '%1', so the backup in '%2' stays as it is.")
                    .arg(QDir::toNativeSeparators(m_folder.path()), QFileInfo(path).fileName()));
        }
        if (m_counts.faults <= earlier.faults && held >= earlier.games && m_counts.games > 0)
            return;
        const QFileInfo place(path);
        m_report.earlierBackup =
            Disk::freshPath(place.dir(), GameFile::suffix, place.completeBaseName() + u"-until-"_s);
        if (!file.copy(m_report.earlierBackup))
            Disk::failToWrite(m_report.earlierBackup, file.errorString());
    }

    const DataFolder& m_folder;
    ScanRequest m_request;
    QFileDevice* m_file = nullptr;
    BackupCounts m_counts;
    std::int64_t m_deletedCount = 0;
    BackupReport m_report;
};

} // namespace

QString BackupReport::summary() const
{
    if (isStopped)
        return tr("Stopped. No backup was written.");
    const auto count = static_cast<int>(problems.size());
    return joinSentences(
        {tr("%n game(s) backed up.", nullptr, games),
         count > 0 ? tr("%n file(s) could not be read in full.", nullptr, count) : QString(),
         earlierBackup.isEmpty() ? QString()
                                 : tr("The earlier backup may hold more, so it is kept as '%1'.")
                                       .arg(QFileInfo(earlierBackup).fileName())});
}

BackupReport writeBackup(const DataFolder& folder, const QString& path, ScanRequest request)
{
    return BackupWriter(folder, std::move(request)).writeTo(path);
}

} // namespace twenty48
