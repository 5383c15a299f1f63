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

#include <unordered_set>

namespace twenty48 {
namespace {

constexpr std::ptrdiff_t previewCount = 200;
constexpr qint64 previewBytes = 64 * limits::kilobyte;

/// It also puts the copies of a game side by side.
bool isNewer(const GameSummary& one, const GameSummary& other)
{
    return std::tie(one.startedMs, one.id, one.day, one.name) >
           std::tie(other.startedMs, other.id, other.day, other.name);
}

bool isUpToDate(const GameSummary& game, const FileStamp& file)
{
    return game.journalSize == file.size && game.modifiedMs != 0 &&
           game.modifiedMs == file.modifiedMs() && game.isComplete();
}

class FolderReader : public Steps<Scan> {
public:
    FolderReader(DataFolder folder, ScanRequest request)
        : m_folder(std::move(folder)), m_request(std::move(request))
    {
    }

    std::optional<Scan> step() override
    {
        // Each is called until it returns true.
        static constexpr std::array stages{
            &FolderReader::readLists,      &FolderReader::readCache,
            &FolderReader::listNextFile,   &FolderReader::summariseNextFile,
            &FolderReader::updateCache,    &FolderReader::compareNextCopies,
            &FolderReader::drawConclusions};
        m_stage += std::invoke(stages.at(m_stage), this);
        return m_stage == stages.size() ? std::optional(std::move(m_scan)) : std::nullopt;
    }

    Scan stop() override { return {}; }

    double share() const override
    {
        return m_changed.empty()
                   ? 0
                   : static_cast<double>(m_summarised) / static_cast<double>(m_changed.size());
    }

private:
    /// With the hash of its name.
    using Known = std::pair<std::size_t, SharedSummary>;

    struct ChangedFile {
        QString name;
        FileStamp stamp;
        const SharedSummary* known;
    };

    Summaries& games() { return m_scan.archive.games; }

    bool readLists()
    {
        auto unsaved = m_request.unsavedLines;
        m_scan.archive.deleted = m_folder.deletedGames();
        for (const std::string& line : unsaved[List::Deleted])
            m_scan.archive.deleted.emplace_back(parseSummary(line).value_or(GameSummary()));
        std::ranges::move(m_folder.lines(List::Ledger), std::back_inserter(unsaved[List::Ledger]));
        m_scan.archive.ledger = parseLedger(unsaved[List::Ledger]);
        return true;
    }

    std::unique_ptr<SavedGame> load(const QString& name) const
    {
        const auto unsaved = m_request.unsavedGames.find(name);
        if (unsaved != m_request.unsavedGames.end())
            return std::make_unique<SavedGame>(m_folder, name, unsaved->second);
        return SavedGame::tryToLoad(m_folder, name);
    }

    bool readCache()
    {
        const auto learn = [this](const Summaries& summaries) {
            for (const SharedSummary& game : summaries)
                m_known.emplace_back(std::hash<std::string>()(game->name), game);
        };
        if (m_request.previous) {
            learn(m_request.previous->archive.games);
            learn(m_request.previous->redundantCopies);
        } else {
            if (m_request.onPreview)
                m_request.onPreview(readSummaryFile(m_folder.summariesCachePath(), previewBytes));
            learn(readSummaryFile(m_folder.summariesCachePath()));
        }
        std::ranges::sort(m_known, {}, &Known::first);
        m_files.emplace(m_folder.gamesPath(), QDir::Files);
        return true;
    }

    bool listNextFile()
    {
        if (!m_files || !m_files->hasNext()) {
            std::ranges::sort(m_changed, std::greater(),
                              [](const ChangedFile& file) { return file.stamp.modifiedNs; });
            return true;
        }
        if (const QString path = m_files->next(); path.endsWith(GameFile::suffix))
            list(m_files->fileName().chopped(GameFile::suffix.size()), FileStamp::of(path));
        return false;
    }

    const SharedSummary* knownAs(const std::string& name) const
    {
        for (const auto& [hash, game] :
             std::ranges::equal_range(m_known, std::hash<std::string>()(name), {}, &Known::first)) {
            if (game->name == name)
                return &game;
        }
        return nullptr;
    }

    void list(const QString& name, const std::optional<FileStamp>& stamp)
    {
        if (m_request.unsavedGames.contains(name) || (!stamp && !m_request.onGame))
            return;
        const SharedSummary* game = knownAs(name.toStdString());
        const bool mayBeKnown = stamp && !m_request.onGame;
        if (mayBeKnown && stamp == m_request.currentStamp &&
            name.toStdString() == m_request.current.name)
            games().emplace_back(m_request.current);
        else if (mayBeKnown && game && isUpToDate(*game, *stamp))
            games().emplace_back(*game).set(&GameSummary::copies, {});
        else
            m_changed.push_back({name, stamp.value_or(FileStamp{.size = 1}), game});
    }

    bool summariseNextFile()
    {
        if (m_summarised == m_changed.size()) {
            for (const auto& [name, journal] : m_request.unsavedGames) {
                games().emplace_back(load(name)->summary());
                if (m_request.onGame)
                    m_request.onGame(name, journal);
            }
            return true;
        }
        if (m_summarised == previewCount && m_request.onPreview) {
            const auto end = games().begin() + std::min(previewCount, std::ssize(games()));
            std::ranges::partial_sort(games(), end, isNewer);
            m_request.onPreview({games().begin(), end});
        }
        // Moved out, so that the summaries can take the memory of the names.
        const ChangedFile file = std::move(m_changed[m_summarised++]);
        // The game in progress changes all the time.
        if (summarise(file) && file.name != toQString(m_request.current.name))
            m_hasNews = true;
        return false;
    }

    /// Returns whether it could be read.
    bool summarise(const ChangedFile& file)
    {
        const std::unique_ptr<SavedGame> game = load(file.name);
        const bool isWhole = game && game->damage().isEmpty();
        if (!isWhole && file.known && !(*file.known)->isDamaged && (*file.known)->counts())
            rescue(*file.known);
        if (!game) {
            // An empty file is a leftover, unless it is known to have held a game.
            const std::string name = file.name.toStdString();
            if (file.stamp.size > 0 ||
                std::ranges::count(m_scan.archive.deleted, name, &GameSummary::name) > 0) {
                m_scan.unreadableFiles.emplace_back(
                    GameSummary{.name = name,
                                .journalSize = file.stamp.size,
                                .startedMs = file.stamp.modifiedMs()});
            }
            return false;
        }
        if (isWhole && m_request.onGame)
            m_request.onGame(file.name, game->journal());
        GameSummary summary = game->summary();
        summary.journalSize = file.stamp.size;
        // A file this fresh could change again without its time changing.
        constexpr std::int64_t clockStepMs = 20;
        if (std::abs(nowMs() - file.stamp.modifiedMs()) > clockStepMs)
            summary.modifiedMs = file.stamp.modifiedMs();
        games().emplace_back(std::move(summary));
        return true;
    }

    bool updateCache()
    {
        const bool isOutdated = m_hasNews || games().size() != m_known.size();
        std::ranges::sort(games(), isNewer);
        if (isOutdated && m_request.updatesCache)
            writeSummaryCache(m_folder.summariesCachePath(), games());
        m_scan.archive.settleOwners();
        for (const GameSummary& game : m_scan.archive.deleted)
            m_deletedIds.insert(game.id);
        return true;
    }

    bool compareNextCopies()
    {
        const std::span rest = std::span(games()).subspan(m_compared);
        if (rest.empty()) {
            std::erase_if(games(), [](const GameSummary& game) { return game.name.empty(); });
            return true;
        }
        const auto end = std::find_if(rest.begin() + 1, rest.end(), [rest](const auto& game) {
            return !game->isSameGame(rest.front());
        });
        const std::span copies = rest.first(end - rest.begin());
        if (copies.size() > 1 || m_deletedIds.contains(rest.front()->id))
            compareCopies(copies);
        m_compared += copies.size();
        return false;
    }

    /// Notes what they have in common. A redundant one is moved out, and leaves an empty name
    /// behind.
    void compareCopies(std::span<SharedSummary> copies)
    {
        std::vector<std::pair<SharedSummary*, std::unique_ptr<SavedGame>>> loaded;
        for (SharedSummary& copy : copies) {
            // A damaged copy stays in view, so that the player can deal with it.
            if (auto game = copy->isDamaged ? nullptr : load(toQString(copy->name)))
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
            SharedSummary& summary = *loaded[index].first;
            const Journal& journal = *journals[index];
            if (std::ranges::any_of(
                    std::span(journals).first(index),
                    [&journal](const Journal* longer) { return extends(*longer, journal); })) {
                m_scan.redundantCopies.push_back(summary);
                summary.set(&GameSummary::name, {});
            } else {
                summary.set(&GameSummary::copies, CopyNotes{packLine(journal.game()), allCopiesMs});
            }
        }
    }

    bool drawConclusions()
    {
        rescueRecords();
        describeDamage();
        m_scan.statistics = Statistics::of(m_scan.archive);
        m_scan.dailies = DailyResults(m_scan.archive);
        return true;
    }

    void rescueRecords()
    {
        m_scan.records = m_scan.archive.records();
        for (const auto& holders : {m_request.recordHolders, m_folder.recordHolders()}) {
            for (SharedSummary holder : holders) {
                m_scan.archive.ledger.applyClaim(holder);
                if (m_scan.records.isRaisedBy(holder)) {
                    m_scan.records.add(holder);
                    rescue(holder);
                }
            }
        }
    }

    void rescue(const SharedSummary& game)
    {
        m_scan.archive.deleted.push_back(m_scan.rescued.emplace_back(game));
    }

    /// A damaged game is listed with the result that it had when it was whole.
    void describeDamage()
    {
        for (const GameSummary& file : m_scan.unreadableFiles)
            m_scan.badFiles << toQString(file.name) + GameFile::suffix;
        for (SharedSummary& game : games()) {
            if (!game->isDamaged)
                continue;
            m_scan.badFiles << toQString(game->name) + GameFile::suffix;
            for (const GameSummary& whole : m_scan.archive.deleted) {
                if (whole.isSameGame(game) && whole.score > game->score) {
                    game.set(&GameSummary::score, whole.score);
                    game.set(&GameSummary::board, whole.board);
                }
            }
        }
    }

    DataFolder m_folder;
    ScanRequest m_request;
    Scan m_scan;

    std::size_t m_stage = 0;
    /// From the cache or the previous scan. Sorted, which takes far less memory than a map.
    std::vector<Known> m_known;
    std::optional<QDirIterator> m_files;
    std::vector<ChangedFile> m_changed;
    std::size_t m_summarised = 0;
    bool m_hasNews = false;
    std::unordered_set<std::optional<std::uint64_t>> m_deletedIds;
    std::size_t m_compared = 0;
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

std::unique_ptr<Steps<Scan>> beginScan(const DataFolder& folder, ScanRequest request)
{
    return std::make_unique<FolderReader>(folder, std::move(request));
}

Scan scanFolder(const DataFolder& folder, ScanRequest request)
{
    return FolderReader(folder, std::move(request)).run();
}

} // namespace twenty48
