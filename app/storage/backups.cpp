#include "app/storage/backups.h"

#include "app/base/disk.h"
#include "app/base/strings.h"
#include "app/storage/saved_game.h"
#include "core/notation/copies.h"

#include <set>

namespace twenty48 {
namespace {

void restoreDeleted(const DataFolder& folder, const Scan& scan, std::vector<GameSummary> deleted)
{
    const auto keyOf = [](const GameSummary& game) {
        return std::tuple(game.id, game.startedMs, game.journalSize);
    };
    std::set<decltype(keyOf({}))> known;
    for (const GameSummary& game : scan.archive.deleted)
        known.insert(keyOf(game));
    std::erase_if(deleted, [&](const GameSummary& game) { return known.contains(keyOf(game)); });
    if (!deleted.empty())
        folder.addDeletedGames(deleted);
}

void restoreLearning(const DataFolder& folder, std::vector<std::string> lines)
{
    const std::vector<std::string> saved = folder.learningLines();
    const std::set<std::string_view> known(saved.begin(), saved.end());
    std::erase_if(lines, [&known](const std::string& line) { return known.contains(line); });
    if (!lines.empty())
        folder.addLearningLines(lines);
}

} // namespace

Backup collectBackup(const DataFolder& folder, ScanRequest request)
{
    const std::string current =
        request.current.name.empty() ? folder.currentName().toStdString() : request.current.name;
    request.updatesCache = false;
    Archive archive = scanFolder(folder, request).archive;
    std::ranges::stable_partition(
        archive.games, [&current](const GameSummary& game) { return game.name == current; });

    Backup backup{.deleted = std::move(archive.deleted), .learning = folder.learningLines()};
    for (const GameSummary& game : archive.games) {
        const QString name = toQString(game.name);
        if (game.moves == 0)
            continue;
        if (const auto unsaved = request.unsavedGames.find(name);
            unsaved != request.unsavedGames.end())
            backup.journals.push_back(unsaved->second.text());
        else
            backup.journals.push_back(SavedGame::load(folder, name)->journal().text());
    }
    return backup;
}

QStringList restoreBackup(const DataFolder& folder, const Scan& scan, const Backup& backup)
{
    std::multimap<std::optional<std::uint64_t>, QString> namesById;
    for (const GameSummary& game : scan.archive.games)
        namesById.emplace(game.id, toQString(game.name));

    QDir().mkpath(folder.gamesPath());
    QStringList added;
    for (const std::string& text : backup.journals) {
        const std::optional<Journal> journal = Journal::read(text).journal;
        if (!journal)
            continue;
        const std::uint64_t id = journal->header().id;
        const auto [first, end] = namesById.equal_range(id);
        const bool isThere = std::any_of(first, end, [&](const auto& entry) {
            const std::unique_ptr<SavedGame> own = SavedGame::tryToLoad(folder, entry.second);
            return own && extends(own->journal(), *journal);
        });
        if (isThere)
            continue;
        // A shorter file of the same game becomes a redundant copy.
        added << folder.freeName(id);
        Disk::replace(folder.gamePath(added.last()), text);
        namesById.emplace(id, added.last());
    }
    restoreDeleted(folder, scan, backup.deleted);
    restoreLearning(folder, backup.learning);
    return added;
}

} // namespace twenty48
