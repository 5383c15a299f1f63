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

class BackupWriter : public Steps<BackupReport> {
    Q_DECLARE_TR_FUNCTIONS(BackupWriter)

public:
    BackupWriter(DataFolder folder, QString path, ScanRequest request)
        : m_folder(std::move(folder)), m_path(std::move(path)), m_request(std::move(request))
    {
    }

    std::optional<BackupReport> step() override
    {
        if (!m_scanning)
            begin();
        const std::optional<Scan> scan = m_scanning->step();
        if (!scan)
            return std::nullopt;
        finish(*scan);
        return m_report;
    }

    BackupReport stop() override
    {
        m_report.isStopped = true;
        return m_report;
    }

    double share() const override { return m_scanning ? m_scanning->share() : 0; }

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

    void begin()
    {
        checkFolder(m_folder.path());
        if (QFileInfo(m_folder.gamesPath()).exists() || QFileInfo(m_folder.gamesPath()).isSymLink())
            checkFolder(m_folder.gamesPath());
        if (Disk::isSpecial(m_path)) {
            m_file = std::make_unique<QTemporaryFile>();
            Disk::open(*m_file, QIODevice::ReadWrite);
        } else {
            m_file = std::make_unique<QSaveFile>(m_path);
            Disk::open(*m_file, QIODevice::WriteOnly);
        }
        Disk::write(*m_file, formatBackupHeader({}));
        m_counts.ledger = writeList(List::Ledger);
        beginGames();
    }

    void finish(const Scan& scan)
    {
        m_report.games =
            static_cast<int>(std::ranges::count_if(scan.archive.games, [](const GameSummary& game) {
                return game.moves > 0 && !game.isDamaged;
            }));
        m_counts.learning = writeList(List::Learning);
        for (const GameSummary& game : scan.rescued)
            m_request.unsavedLines[List::Deleted].push_back(formatSummary(game));
        m_deletedCount = writeList(List::Deleted);
        writeBadFiles(scan);
        m_counts.faults = m_report.problems.size();
        rewind();
        Disk::write(*m_file, formatBackupHeader(m_counts));

        if (auto* replacement = qobject_cast<QSaveFile*>(m_file.get())) {
            protectEarlierBackup(m_path);
            Disk::commit(*replacement);
        } else {
            rewind();
            Disk::copyInto(m_path, *m_file);
        }
    }

    void rewind()
    {
        if (!m_file->seek(0))
            Disk::failToWrite(m_file->fileName(), m_file->errorString());
    }

    void beginGames()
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
        request.onGame = [this, written = first ? std::optional(current) : std::nullopt](
                             const QString& name, const Journal& journal) {
            if (name != written)
                writeGame(journal);
        };
        m_scanning = beginScan(m_folder, std::move(request));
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

    DataFolder m_folder;
    QString m_path;
    ScanRequest m_request;
    std::unique_ptr<QFileDevice> m_file;
    std::unique_ptr<Steps<Scan>> m_scanning;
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

std::unique_ptr<Steps<BackupReport>> beginBackup(const DataFolder& folder, const QString& path,
                                                 ScanRequest request)
{
    return std::make_unique<BackupWriter>(folder, path, std::move(request));
}

} // namespace twenty48
