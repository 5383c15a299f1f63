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

/// The steps of one import. The functions that write throw CommandError.
class Importer {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(const DataFolder& folder, const ImportRequest& request, ScanRequest scanning)
        : m_folder(folder), m_request(request), m_progress(scanning.progress)
    {
        scanning.updatesCache = false;
        scanning.progress = [this](double /*share*/) { return goesOn(0); };
        const Scan scan = scanFolder(folder, scanning);
        for (const auto* games :
             {&scan.archive.games, &scan.redundantCopies, &scan.archive.deleted}) {
            for (const GameSummary& game : *games) {
                if (games != &scan.archive.deleted)
                    m_names.emplace(game.id, toQString(game.name));
                if (!game.isImported)
                    m_ownGames.insert(game.id);
                if (game.isDamaged)
                    m_badFiles << folder.gamePath(toQString(game.name));
            }
        }
        for (const GameSummary& file : scan.unreadableFiles)
            m_badFiles << folder.gamePath(toQString(file.name));
        for (const QFileInfo& original : QDir(folder.damagedPath()).entryInfoList(QDir::Files))
            m_badFiles << original.filePath();
    }

    ImportReport run()
    {
        try {
            for (; m_done < m_request.sources.size() && goesOn(0); ++m_done)
                add(m_request.sources[m_done]);
            Disk::syncAll(m_written);
        } catch (const CommandError& error) {
            m_report.problems << error.message();
            m_report.isStopped = true;
        }
        m_report.games = static_cast<int>(m_addedGames.size());
        return m_report;
    }

private:
    bool goesOn(double shareOfFile)
    {
        const auto count = static_cast<double>(m_request.sources.size());
        m_report.isStopped =
            m_report.isStopped || !m_progress((static_cast<double>(m_done) + shareOfFile) / count);
        return !m_report.isStopped;
    }

    void add(const std::variant<QString, BackupSource>& source)
    {
        const qsizetype problems = m_report.problems.size();
        m_hasNews = false;
        std::optional<FileContents> contents = read(source);
        if (const auto* backup = contents ? std::get_if<BackupSource>(&*contents) : nullptr)
            addBackup(*backup);
        else if (contents)
            addGame(std::get<Journal>(*contents));
        const bool isBad = m_report.problems.size() > problems;
        (contents ? m_report.badBackups : m_report.badFiles) += isBad;
        m_report.repeats += !isBad && !m_hasNews && !m_report.isStopped;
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
        return game.name();
    }

    void addBackup(const BackupSource& backup)
    {
        QIODevice& device = *backup.device;
        PieceDecoder decode;
        BackupReader reader([&] { return decode(device.read(256 * limits::kilobyte)); },
                            2 * limits::savedGame);
        const double size = device.isSequential() ? 0 : static_cast<double>(device.size());
        while (goesOn(size > 0 ? static_cast<double>(device.pos()) / size : 0)) {
            const std::optional<BackupReader::Part> part = reader.next();
            if (!part)
                break;
            std::visit([&](const auto& each) { restore(each, backup.name); }, *part);
        }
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
            .arg(2 * limits::savedGame / limits::megabyte);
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

    const DataFolder& m_folder;
    const ImportRequest& m_request;
    Progress m_progress;
    // What the folder holds.
    std::multimap<std::optional<std::uint64_t>, QString> m_names;
    std::unordered_set<std::optional<std::uint64_t>> m_ownGames;
    QStringList m_badFiles;

    std::size_t m_done = 0;
    /// Of the file that is being read.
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

ImportReport importFiles(const DataFolder& folder, const ImportRequest& request,
                         ScanRequest scanning)
{
    return Importer(folder, request, std::move(scanning)).run();
}

} // namespace twenty48
