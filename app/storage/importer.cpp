#include "app/storage/importer.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/base/strings.h"
#include "app/base/text.h"
#include "app/messages/reason_wording.h"
#include "app/storage/saved_game.h"
#include "core/notation/backup.h"
#include "core/notation/copies.h"

#include <QRegularExpression>

#include <unordered_set>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

/// A backup that is being read, a part at a time.
struct OpenBackup {
    explicit OpenBackup(BackupSource from)
        : source(std::move(from)),
          reader(
              [&device = *source.device, decode = std::make_shared<PieceDecoder>()] {
                  return (*decode)(device.read(256 * limits::kilobyte));
              },
              limits::backupPart),
          size(source.device->isSequential() ? 0 : static_cast<double>(source.device->size()))
    {
    }

    double share() const { return size > 0 ? static_cast<double>(source.device->pos()) / size : 0; }

    BackupSource source;
    BackupReader reader;
    double size;
};

/// The functions that write throw CommandError.
class Importer : public Steps<ImportReport> {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(DataFolder folder, ImportRequest request, ScanRequest scanning)
        : m_folder(std::move(folder)), m_request(std::move(request))
    {
        scanning.updatesCache = false;
        m_scanning = beginScan(m_folder, std::move(scanning));
    }

    std::optional<ImportReport> step() override
    {
        try {
            if (m_scanning)
                continueScan();
            else if (m_backup)
                continueBackup(*m_backup);
            else if (m_done < m_request.sources.size())
                beginFile(m_request.sources[m_done]);
            else
                return finish();
            return std::nullopt;
        } catch (const CommandError& error) {
            return giveUp(error);
        }
    }

    ImportReport stop() override
    {
        m_report.isStopped = true;
        if (m_backup)
            endFile(m_report.badBackups);
        return finish();
    }

    double share() const override
    {
        return (static_cast<double>(m_done) + (m_backup ? m_backup->share() : 0)) /
               static_cast<double>(std::max<std::size_t>(m_request.sources.size(), 1));
    }

private:
    void continueScan()
    {
        const std::optional<Scan> scan = m_scanning->step();
        if (!scan)
            return;
        m_scanning.reset();
        for (const auto* games :
             {&scan->archive.games, &scan->redundantCopies, &scan->archive.deleted}) {
            for (const GameSummary& game : *games) {
                if (games != &scan->archive.deleted)
                    m_names.emplace(game.id, toQString(game.name));
                if (!game.isImported)
                    m_ownGames.insert(game.id);
                if (game.isDamaged)
                    m_badFiles << m_folder.gamePath(toQString(game.name));
            }
        }
        for (const GameSummary& file : scan->unreadableFiles)
            m_badFiles << m_folder.gamePath(toQString(file.name));
        for (const QFileInfo& original : QDir(m_folder.damagedPath()).entryInfoList(QDir::Files))
            m_badFiles << original.filePath();
    }

    void beginFile(const std::variant<QString, BackupSource>& source)
    {
        m_problemsBeforeFile = m_report.problems.size();
        m_hasNews = false;
        std::optional<FileContents> contents = read(source);
        if (auto* backup = contents ? std::get_if<BackupSource>(&*contents) : nullptr) {
            m_backup.emplace(std::move(*backup));
            return;
        }
        if (contents)
            addGame(std::get<Journal>(*contents));
        endFile(m_report.badFiles);
    }

    void continueBackup(OpenBackup& backup)
    {
        if (const std::optional<BackupReader::Part> part = backup.reader.next())
            std::visit([&](const auto& each) { restore(each, backup.source.name); }, *part);
        else
            endFile(m_report.badBackups);
    }

    void endFile(int& badCount)
    {
        const bool isBad = m_report.problems.size() > m_problemsBeforeFile;
        badCount += isBad;
        m_report.repeats += !isBad && !m_hasNews && !m_report.isStopped;
        m_backup.reset();
        ++m_done;
    }

    ImportReport finish()
    {
        try {
            Disk::syncAll(m_written);
        } catch (const CommandError& error) {
            return giveUp(error);
        }
        return m_report;
    }

    ImportReport giveUp(const CommandError& error)
    {
        m_report.problems << error.message();
        m_report.isStopped = true;
        return m_report;
    }

    std::optional<FileContents> read(const std::variant<QString, BackupSource>& source)
    {
        const auto* path = std::get_if<QString>(&source);
        if (!path)
            return std::get<BackupSource>(source);
        try {
            FileContents contents = GameFile::readAny(*path);
            if (!std::holds_alternative<Board>(contents))
                return contents;
            m_report.problems
                << tr("'%1' holds a position, not a game. Open it by itself to play from it.")
                       .arg(QFileInfo(*path).fileName());
        } catch (const CommandError& error) {
            m_report.problems << error.message();
        }
        return std::nullopt;
    }

    void addGame(const Journal& journal)
    {
        const std::uint64_t id = journal.header().id;
        const bool isReplay = journal.summary().isReplay();
        const bool isOwn = m_ownGames.contains(id) ||
                           (!isReplay && (m_request.areOwn || journal.header().isUnsaved));
        // With --mine, a game that is here already as someone else's must be claimed too.
        if (!isReplay && !m_ownGames.contains(id) && (!isOwn || m_names.contains(id)))
            m_report.unclaimed.push_back(id);
        save(journal.ownedBy(isOwn));
    }

    /// Returns its name if it has anything new.
    QString save(const Journal& offered)
    {
        const std::uint64_t id = offered.header().id;
        std::vector<std::unique_ptr<SavedGame>> copies;
        std::vector<const Journal*> journals;
        for (auto [entry, end] = m_names.equal_range(id); entry != end; ++entry) {
            if (auto copy = SavedGame::tryToLoad(m_folder, entry->second))
                journals.push_back(&copies.emplace_back(std::move(copy))->journal());
        }
        const CopyMatch match = matchAmong(journals, offered);
        SavedGame* copy = match.kind == CopyMatch::Kind::New ? nullptr : copies[match.copy].get();
        const bool isKnown = match.kind == CopyMatch::Kind::Known;
        const auto isImported = [](const Journal* each) { return each->header().isImported; };
        const bool changesOwner =
            !isImported(&offered) && std::ranges::all_of(journals, isImported);
        if (isKnown && !changesOwner &&
            copy->journal().timeline().playedMs() >= offered.timeline().playedMs())
            return {};

        // A copy that it goes on from gives way, and any other stays beside it.
        const bool replaces = copy && !isKnown && !m_request.openGames.contains(copy->name());
        SavedGame game(m_folder, replaces ? copy->name() : m_folder.freeName(id), offered);
        try {
            game.save();
        } catch (const CommandError&) {
            if (!replaces)
                QFile::remove(m_folder.gamePath(game.name()));
            throw;
        }
        m_written << m_folder.gamePath(game.name());
        if (!copy || game.name() != copy->name())
            m_names.emplace(id, game.name());
        if (!offered.header().isImported)
            m_ownGames.insert(id);
        m_hasNews = true;
        if (!isKnown)
            m_addedGames.insert(game.name());
        m_report.games = static_cast<int>(m_addedGames.size());
        return game.name();
    }

    void restore(const BackupGame& game, const QString& backupName)
    {
        const JournalReading reading = Journal::read(game.text);
        if (reading.journal && !reading.error) {
            const JournalHeader& header = reading.journal->header();
            const bool isAdopted = header.isImported && m_ownGames.contains(header.id);
            const QString name =
                isAdopted ? save(reading.journal->ownedBy(true)) : save(*reading.journal);
            if (game.number == 1 && m_report.gameInProgress.isEmpty())
                m_report.gameInProgress = name;
            return;
        }
        const JournalError error = reading.error.value_or(JournalError());
        m_report.problems << tr("'%1', game %2, line %3: %4")
                                 .arg(backupName, QString::number(game.number),
                                      QString::number(error.line), GameFile::causeOf(error.code));
        // In the history it shows as damaged, and a newer release can open what this one cannot.
        const std::optional<std::uint64_t> id =
            reading.journal ? std::optional(reading.journal->header().id) : std::nullopt;
        const bool isListed =
            id ? !m_names.contains(id) : error.code == JournalError::Code::NewerFormat;
        keepFile(id ? DataFolder::copyName(*id, 1) : u"restored"_s, game.text, !isListed);
    }

    void restore(const BackupFile& file, const QString& backupName)
    {
        // The name is the backup's word, so it must not lead out of the folder.
        static const QRegularExpression unsafe(uR"(^\W|[^\w .()'-])"_s,
                                               QRegularExpression::UseUnicodePropertiesOption);
        const QString name = toQString(file.name).left(60).replace(unsafe, u"_"_s);
        keepFile(name.isEmpty() ? u"restored"_s : name, file.bytes, file.isSetAside);
        const std::optional<JournalError> error =
            GameFile::readJournal(decodeText(file.bytes)).error;
        if (!file.isSetAside && error) {
            m_report.problems
                << tr("'%1' holds a file that was not whole when it was backed up. %2")
                       .arg(backupName, GameFile::describe(name + GameFile::suffix, *error));
        }
    }

    void restore(const BackupList& list, const QString& /*backupName*/)
    {
        std::vector<std::string> saved = m_folder.lines(list.list);
        const std::unordered_set<std::string_view> known(saved.begin(), saved.end());
        std::vector<std::string> lines;
        std::ranges::copy_if(list.lines, std::back_inserter(lines),
                             [&known](const std::string& line) { return !known.contains(line); });
        if (lines.empty())
            return;
        m_folder.addLines(list.list, lines);
        m_hasNews = true;
    }

    void restore(const BackupFault& fault, const QString& backupName)
    {
        m_report.problems << describe(fault).arg(backupName);
    }

    /// Its last placeholder is left for the backup's name.
    static QString describe(const BackupFault& fault)
    {
        switch (fault.code) {
        case BackupFault::Code::NewerFormat:
            return tr(
                "'%1' holds a backup in a newer format. Update Twenty48 to restore that part.");
        case BackupFault::Code::CutShort:
            return tr("'%3' is cut short or damaged. It has %1 of its %2 games, and the last of "
                      "them may lack moves.")
                .arg(fault.found)
                .arg(fault.expected);
        case BackupFault::Code::Games:
            return tr("'%3' is damaged. It has %1 games, and should have %2.")
                .arg(fault.found)
                .arg(fault.expected);
        case BackupFault::Code::Moves:
            return tr("'%1' is damaged, and a game in it lacks its last moves.");
        case BackupFault::Code::Lines:
            return fault.list == List::Learning
                       ? tr("'%1' is damaged, and lacks some of your reviews, drills or lessons.")
                       : tr("'%1' is damaged, and lacks some of your past results.");
        case BackupFault::Code::Files:
            return tr("'%1' is damaged, and lacks some of the damaged files that it kept.");
        case BackupFault::Code::TooLarge:
            break;
        }
        return tr("'%2' has a part that is too large: the limit is %1 MB.")
            .arg(limits::backupPart / limits::megabyte);
    }

    void keepFile(const QString& name, std::string_view bytes, bool isSetAside)
    {
        if (bytes.empty() || std::ranges::any_of(m_badFiles, [bytes](const QString& path) {
                return std::cmp_equal(QFileInfo(path).size(), bytes.size()) &&
                       Disk::readOrEmpty(path, limits::savedGame) == bytes;
            }))
            return;
        m_hasNews = true;
        if (isSetAside) {
            m_folder.keepOriginal(name, bytes);
            return;
        }
        QString path = m_folder.gamePath(name);
        for (int copy = 2; QFile::exists(path); ++copy)
            path = m_folder.gamePath(name + u'-' + QString::number(copy));
        QDir().mkpath(m_folder.gamesPath());
        Disk::replace(path, bytes);
    }

    DataFolder m_folder;
    ImportRequest m_request;
    /// Null once it has ended.
    std::unique_ptr<Steps<Scan>> m_scanning;
    // What the folder holds.
    std::multimap<std::optional<std::uint64_t>, QString> m_names;
    std::unordered_set<std::optional<std::uint64_t>> m_ownGames;
    QStringList m_badFiles;

    std::size_t m_done = 0;
    // Of the file that is being read.
    std::optional<OpenBackup> m_backup;
    qsizetype m_problemsBeforeFile = 0;
    bool m_hasNews = false;

    QSet<QString> m_addedGames;
    QStringList m_written;
    ImportReport m_report;
};

} // namespace

QString ImportReport::summary() const
{
    return joinSentences(
        {isStopped ? tr("Stopped before the end.") : QString(),
         tr("%n game(s) added to the history.", nullptr, games),
         repeats > 0 ? tr("%n file(s) held nothing new.", nullptr, repeats) : QString(),
         badFiles > 0 ? tr("%n file(s) could not be opened.", nullptr, badFiles) : QString(),
         badBackups > 0 ? tr("%n backup(s) could not be restored in full.", nullptr, badBackups)
                        : QString()});
}

std::unique_ptr<Steps<ImportReport>> beginImport(const DataFolder& folder, ImportRequest request,
                                                 ScanRequest scanning)
{
    return std::make_unique<Importer>(folder, std::move(request), std::move(scanning));
}

} // namespace twenty48
