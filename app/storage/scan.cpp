#include "app/storage/scan.h"

#include "app/base/calendar.h"
#include "app/base/strings.h"
#include "app/storage/game_file.h"
#include "app/storage/saved_game.h"
#include "app/storage/summary_file.h"
#include "core/game/move_line.h"
#include "core/notation/copies.h"
#include "core/notation/ledger_lines.h"
#include "core/notation/summary_lines.h"

#include <QDirIterator>

#include <unordered_map>
#include <unordered_set>

namespace twenty48 {
namespace {

constexpr std::size_t previewCount = 200;
constexpr qint64 previewBytes = 64 * limits::kilobyte;

/// It also puts the copies of a game side by side.
bool isNewer(const GameSummary& one, const GameSummary& other)
{
    return std::tie(one.startedMs, one.id, one.day, one.name) >
           std::tie(other.startedMs, other.id, other.day, other.name);
}

/// The steps of one scan.
class FolderReader {
public:
    FolderReader(const DataFolder& folder, const ScanRequest& request)
        : m_folder(folder), m_request(request)
    {
    }

    Scan read()
    {
        readLists();
        const bool isCacheOutdated = summariseFiles();
        if (m_isStopped)
            return {};
        std::ranges::sort(games(), isNewer);
        if (isCacheOutdated && m_request.updatesCache)
            writeSummaryCache(m_folder.summariesCachePath(), games());
        m_scan.archive.settleOwners();
        compareCopies();
        rescueRecords();
        describeDamage();
        m_scan.statistics = Statistics::of(m_scan.archive);
        m_scan.dailies = DailyResults(m_scan.archive);
        return std::move(m_scan);
    }

private:
    struct ChangedFile {
        QString name;
        FileStamp stamp;
        const GameSummary* known;
    };

    std::vector<GameSummary>& games() { return m_scan.archive.games; }

    bool goesOn(double share)
    {
        m_isStopped = m_isStopped || !m_request.progress(share);
        return !m_isStopped;
    }

    void readLists()
    {
        auto unsaved = m_request.unsavedLines;
        m_scan.archive.deleted = m_folder.deletedGames();
        for (const std::string& line : unsaved[List::Deleted])
            m_scan.archive.deleted.push_back(parseSummary(line).value_or(GameSummary()));
        std::ranges::move(m_folder.lines(List::Ledger), std::back_inserter(unsaved[List::Ledger]));
        m_scan.archive.ledger = parseLedger(unsaved[List::Ledger]);
    }

    std::unique_ptr<SavedGame> load(const QString& name) const
    {
        const auto unsaved = m_request.unsavedGames.find(name);
        if (unsaved != m_request.unsavedGames.end())
            return std::make_unique<SavedGame>(m_folder, name, unsaved->second);
        return SavedGame::tryToLoad(m_folder, name);
    }

    /// Returns whether the cache should be written again.
    bool summariseFiles()
    {
        std::vector<GameSummary> cache;
        std::unordered_map<std::string_view, const GameSummary*> known;
        const auto learn = [&known](const std::vector<GameSummary>& summaries) {
            for (const GameSummary& game : summaries)
                known.emplace(game.name, &game);
        };
        if (m_request.previous) {
            learn(m_request.previous->archive.games);
            learn(m_request.previous->redundantCopies);
        } else {
            if (m_request.onPreview)
                m_request.onPreview(readSummaryFile(m_folder.summariesCachePath(), previewBytes));
            cache = readSummaryFile(m_folder.summariesCachePath());
            learn(cache);
        }

        games().reserve(known.size());
        std::vector<ChangedFile> changed;
        for (QDirIterator files(m_folder.gamesPath(), QDir::Files); files.hasNext() && goesOn(0);) {
            const QString path = files.next();
            if (!path.endsWith(GameFile::suffix))
                continue;
            const QString name = files.fileName().chopped(GameFile::suffix.size());
            const std::optional<FileStamp> stamp = FileStamp::of(path);
            if (m_request.unsavedGames.contains(name) || (!stamp && !m_request.onGame))
                continue;
            const auto entry = known.find(name.toStdString());
            const GameSummary* game = entry == known.end() ? nullptr : entry->second;
            const bool mayBeKnown = stamp && !m_request.onGame;
            if (mayBeKnown && stamp == m_request.currentStamp &&
                name.toStdString() == m_request.current.name)
                games().push_back(m_request.current);
            else if (mayBeKnown && game && game->journalSize == stamp->size &&
                     game->modifiedMs != 0 && game->modifiedMs == stamp->modifiedMs() &&
                     game->isComplete())
                games().emplace_back(*game).copies = {};
            else
                changed.push_back({name, stamp.value_or(FileStamp{.size = 1}), game});
        }
        const bool hasNews = summarise(changed);
        return hasNews || games().size() != known.size();
    }

    /// Returns whether any but the game in progress, which changes all the time, could be read.
    bool summarise(std::vector<ChangedFile>& files)
    {
        std::ranges::sort(files, std::greater(),
                          [](const ChangedFile& file) { return file.stamp.modifiedNs; });
        games().reserve(games().size() + files.size() + m_request.unsavedGames.size());
        bool hasNews = false;
        for (std::size_t index = 0; index < files.size(); ++index) {
            if (!goesOn(static_cast<double>(index) / static_cast<double>(files.size())))
                break;
            if (index == previewCount && m_request.onPreview) {
                std::vector<GameSummary> newest(std::min(previewCount, games().size()));
                std::ranges::partial_sort_copy(games(), newest, isNewer);
                m_request.onPreview(std::move(newest));
            }
            hasNews = (summarise(files[index]) &&
                       files[index].name != toQString(m_request.current.name)) ||
                      hasNews;
        }
        for (const auto& [name, journal] : m_request.unsavedGames) {
            games().push_back(load(name)->summary());
            if (m_request.onGame)
                m_request.onGame(name, journal);
        }
        return hasNews;
    }

    bool summarise(const ChangedFile& file)
    {
        const std::unique_ptr<SavedGame> game = load(file.name);
        const bool isWhole = game && game->damage().isEmpty();
        if (!isWhole && file.known && !file.known->isDamaged && file.known->counts())
            rescue(*file.known);
        if (!game) {
            // An empty file is a leftover, unless it is known to have held a game.
            const std::string name = file.name.toStdString();
            if (file.stamp.size > 0 ||
                std::ranges::count(m_scan.archive.deleted, name, &GameSummary::name) > 0) {
                GameSummary& unreadable = m_scan.unreadableFiles.emplace_back();
                unreadable.name = name;
                unreadable.journalSize = file.stamp.size;
                unreadable.startedMs = file.stamp.modifiedMs();
            }
            return false;
        }
        if (isWhole && m_request.onGame)
            m_request.onGame(file.name, game->journal());
        GameSummary& summary = games().emplace_back(game->summary());
        summary.journalSize = file.stamp.size;
        // A file this fresh could change again without its time changing.
        constexpr std::int64_t clockStepMs = 20;
        if (std::abs(nowMs() - file.stamp.modifiedMs()) > clockStepMs)
            summary.modifiedMs = file.stamp.modifiedMs();
        return true;
    }

    void compareCopies()
    {
        std::unordered_set<std::optional<std::uint64_t>> deleted;
        for (const GameSummary& game : m_scan.archive.deleted)
            deleted.insert(game.id);
        std::vector<GameSummary>& all = games();
        for (auto first = all.begin(); first != all.end() && goesOn(1);) {
            const auto end = std::find_if(first + 1, all.end(), [first](const GameSummary& game) {
                return !game.isSameGame(*first);
            });
            if (end - first > 1 || deleted.contains(first->id))
                compareCopies({first, end});
            first = end;
        }
        std::erase_if(all, [](const GameSummary& game) { return game.name.empty(); });
    }

    /// Notes what they have in common. A redundant one is moved out, and leaves an empty name
    /// behind.
    void compareCopies(std::span<GameSummary> copies)
    {
        std::vector<std::pair<GameSummary*, std::unique_ptr<SavedGame>>> loaded;
        for (GameSummary& copy : copies) {
            // A damaged copy stays in view, so that the player can deal with it.
            if (auto game = copy.isDamaged ? nullptr : load(toQString(copy.name)))
                loaded.emplace_back(&copy, std::move(game));
        }
        std::ranges::stable_sort(loaded, std::greater(), [this](const auto& entry) {
            const SavedGame& game = *entry.second;
            return std::tuple(game.journal().events().size(), game.journal().timeline().playedMs(),
                              game.name() == toQString(m_request.current.name),
                              -game.name().size());
        });
        std::vector<const Journal*> journals;
        std::ranges::transform(loaded, std::back_inserter(journals),
                               [](const auto& entry) { return &entry.second->journal(); });
        const std::int64_t allCopiesMs = playedMsOf(journals);
        for (std::size_t index = 0; index < loaded.size(); ++index) {
            GameSummary& summary = *loaded[index].first;
            const Journal& journal = *journals[index];
            if (std::ranges::any_of(
                    std::span(journals).first(index),
                    [&journal](const Journal* longer) { return extends(*longer, journal); })) {
                m_scan.redundantCopies.push_back(summary);
                summary.name.clear();
            } else {
                summary.copies = CopyNotes{packLine(journal.game()), allCopiesMs};
            }
        }
    }

    void rescueRecords()
    {
        m_scan.records = m_scan.archive.records();
        for (const auto& holders : {m_request.recordHolders, m_folder.recordHolders()}) {
            for (GameSummary holder : holders) {
                m_scan.archive.ledger.applyClaim(holder);
                if (m_scan.records.isRaisedBy(holder)) {
                    m_scan.records.add(holder);
                    rescue(holder);
                }
            }
        }
    }

    void rescue(const GameSummary& game)
    {
        m_scan.archive.deleted.push_back(m_scan.rescued.emplace_back(game));
    }

    /// A damaged game is listed with the result that it had when it was whole.
    void describeDamage()
    {
        m_scan.badFileCount = static_cast<int>(m_scan.unreadableFiles.size());
        for (GameSummary& game : games()) {
            if (!game.isDamaged)
                continue;
            ++m_scan.badFileCount;
            for (const GameSummary& whole : m_scan.archive.deleted) {
                if (whole.isSameGame(game) && whole.score > game.score) {
                    game.score = whole.score;
                    game.board = whole.board;
                }
            }
        }
    }

    const DataFolder& m_folder;
    const ScanRequest& m_request;
    Scan m_scan;
    bool m_isStopped = false;
};

} // namespace

QStringList Scan::namesOf(std::uint64_t id) const
{
    QStringList names;
    for (const auto* list : {&archive.games, &redundantCopies}) {
        for (const GameSummary& game : *list) {
            if (game.id == id)
                names << toQString(game.name);
        }
    }
    return names;
}

Scan scanFolder(const DataFolder& folder, const ScanRequest& request)
{
    return FolderReader(folder, request).read();
}

} // namespace twenty48
